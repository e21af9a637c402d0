#pragma once

#include "gpu/core/pixel_format.hpp"

#include <QWidget>

class QComboBox;
class QLabel;
class QPushButton;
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
    /// `sweep` is the command that charts all work-group sizes, and `fusion` the one that compares with
    /// unfused steps.
    StepControls(Session& session, QAction* sweep, QAction* fusion);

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
    void addRectangleHelp();

    Session& session_;
    QVBoxLayout* layout_;
    QComboBox* operations_;
    QLabel* summary_;
    ParameterForm* form_ = nullptr;
    QComboBox* kernels_;
    WorkGroupPicker* workGroup_;
    QLabel* groups_;
    QLabel* launchDetails_;
    QWidget* rectangleHelp_ = nullptr;
    QLabel* finding_;
    QPushButton* fusion_ = nullptr;
    std::string formOperation_;
    ImageShape formInput_;
};

} // namespace gridlens
