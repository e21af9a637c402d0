#pragma once

#include "app/learn/exercises/grades.hpp"
#include "app/session/background.hpp"

#include <QDialog>

class QComboBox;
class QLabel;
class QLineEdit;
class QProgressBar;
class QPushButton;
class QTableWidget;

namespace gridlens {

class ChartView;
class FileCommands;

/// Marks a folder of submissions, and shows the verdicts and the leaderboard as they come.
class GradingDialog : public QDialog {
    Q_OBJECT

public:
    GradingDialog(DeviceInfo device, double timeLimit, const FileCommands& files, QWidget* parent);

    void choose(const Exercise& exercise);

private:
    QWidget* makeForm();
    QPushButton* makeSaveButton();
    void askForExercise();
    void start();
    void showRow(int row, const QStringList& cells, const QColor& verdictColour);
    void showGrades(const Grades& grades);
    void end(const Outcome<Grades>& outcome);
    void showStatus(const QString& text, const QString& tone = {});
    void updateControls();

    DeviceInfo device_;
    double timeLimit_;
    const FileCommands& files_;
    Grades grades_;
    bool running_ = false;
    QComboBox* exercise_;
    QLineEdit* folder_;
    QWidget* form_;
    QProgressBar* bar_;
    QLabel* status_;
    QTableWidget* table_;
    ChartView* chart_;
    QPushButton* save_;
    QPushButton* close_;
    QPushButton* start_;
    LatestTask marker_;
};

} // namespace gridlens
