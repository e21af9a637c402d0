#pragma once

#include "app/session/files/batch_job.hpp"

#include <QDialog>

class QCheckBox;
class QComboBox;
class QLabel;
class QLineEdit;
class QListWidget;
class QProgressBar;
class QPushButton;

namespace gridlens {

/// Runs the window's steps on every image of a folder.
class BatchDialog : public QDialog {
    Q_OBJECT

public:
    /// The second images of `steps` must be open already. `chosenDevice` is an index into `devices`.
    BatchDialog(std::vector<Step> steps, std::vector<DeviceInfo> devices, int chosenDevice,
                TransferMode transfer, QWidget* parent);

    void setTimeLimit(double seconds) { timeLimit_ = seconds; }
    /// Closes the dialog. A running batch is cancelled first, and the dialog closes once it has stopped.
    void done(int code) override;

protected:
    void keyPressEvent(QKeyEvent* event) override;

private:
    QWidget* makeForm();

    void start();
    void cancel();
    void showProgress(const BatchCounts& counts);
    void showResult(const BatchResult& result);
    void addLine(const Message& text, bool isFailure);
    void endRun(const QString& summary, const QString& tone);
    void updateControls();

    std::vector<Step> steps_;
    std::vector<DeviceInfo> devices_;
    int chosenDevice_;
    TransferMode transfer_;
    double timeLimit_ = defaultTimeLimit;
    QLineEdit* input_;
    QLineEdit* output_;
    QComboBox* format_;
    QComboBox* device_;
    QComboBox* metadata_;
    QCheckBox* lossy_;
    QCheckBox* overwrite_;
    QWidget* form_;
    QProgressBar* bar_;
    QLabel* status_;
    QListWidget* lines_;
    QPushButton* start_;
    QPushButton* cancel_;
    bool cancelling_ = false;
    bool closing_ = false;
    BatchJob job_;
};

} // namespace gridlens
