#pragma once

#include <QElapsedTimer>
#include <QStatusBar>
#include <QTimer>

class QLabel;
class QProgressBar;
class QPushButton;

namespace gridlens {

class Session;

/// The status bar: the current activity with its progress and Cancel button, and the pixel under the cursor.
class StatusPanel : public QStatusBar {
    Q_OBJECT

public:
    explicit StatusPanel(Session& session);

    void setReadout(const QString& text);
    /// Shows `text` in place of "Ready" until the settings change.
    void announce(const QString& text);

private:
    void refresh();
    QString restingText() const;
    QString timeLeft(double share);

    Session& session_;
    QLabel* text_;
    QProgressBar* progress_;
    QPushButton* cancel_;
    QLabel* readout_;
    QString announcement_;
    QTimer poll_;
    QElapsedTimer sinceFirstShare_;
    double firstShare_ = 0;
    double lastShare_ = -1;
};

} // namespace gridlens
