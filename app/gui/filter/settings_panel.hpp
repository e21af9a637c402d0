#pragma once

#include "gpu/core/pixel_format.hpp"

#include <QScrollArea>

class QComboBox;
class QLabel;
class QVBoxLayout;

namespace gridlens {

class ParameterForm;
class Session;
class WorkGroupPicker;

/// The controls for the selected step's operation, parameters, variant and work-group size, a summary of its
/// launch, and the transfer mode.
class SettingsPanel : public QScrollArea {
    Q_OBJECT

public:
    explicit SettingsPanel(Session& session);

Q_SIGNALS:
    /// The user wants to pick an image file for the selected step's parameter `key`.
    void imageWanted(const std::string& key);

private:
    void addSection(const QString& heading, QWidget* control);
    QComboBox* addChoice(const QString& name, const QString& heading);
    void addTuningButtons();
    void addLaunchCard();
    void refresh();
    void refreshForm();
    QString automaticTitle() const;
    void refreshKernels();
    void refreshLaunch();

    Session& session_;
    QVBoxLayout* layout_;
    QComboBox* operations_;
    QLabel* summary_;
    ParameterForm* form_ = nullptr;
    QComboBox* kernels_;
    WorkGroupPicker* workGroup_;
    QLabel* groups_;
    QLabel* launchDetails_;
    QComboBox* transfers_;
    std::string formOperation_;
    PixelFormat formFormat_;
};

} // namespace gridlens
