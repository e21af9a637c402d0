#pragma once

#include "gpu/core/pixel_format.hpp"

#include <QWidget>

class QComboBox;
class QLabel;
class QVBoxLayout;

namespace gridlens {

class ParameterForm;
class Session;
class WorkGroupPicker;

/// The inside of the selected step's card: its operation, values, kernel and work-group size, and its launch
/// in words.
class StepControls : public QWidget {
    Q_OBJECT

public:
    /// `sweep` is the command that charts all work-group sizes.
    StepControls(Session& session, QAction* sweep);

    /// Hides the operation's summary, where the card has little room.
    void setBrief(bool isBrief);

Q_SIGNALS:
    /// The user wants to pick a file for this value of the selected step.
    void imageWanted(const std::string& key);

private:
    void addField(const QString& name, QWidget* control);
    void addTuningButtons(QAction* sweep);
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
    std::string formOperation_;
    PixelFormat formFormat_;
};

} // namespace gridlens
