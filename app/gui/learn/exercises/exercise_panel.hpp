#pragma once

#include <QFrame>

class QLabel;
class QPushButton;
class QComboBox;

namespace gridlens {

class ExercisePlayer;
class Session;

/// An exercise's task, the mark of the student's kernel, its goals and the hints.
class ExercisePanel : public QFrame {
    Q_OBJECT

public:
    ExercisePanel(ExercisePlayer& player, const Session& session);

private:
    QWidget* makePage();
    void refresh();
    void showMark();
    void showGoals();

    ExercisePlayer& player_;
    const Session& session_;
    QLabel* title_;
    QLabel* statement_;
    QLabel* verdict_;
    QLabel* reason_;
    QLabel* goals_;
    QLabel* hints_;
    QComboBox* language_;
    QPushButton* wrongPixel_;
    QPushButton* picture_;
    QPushButton* hint_;
    QPushButton* next_;
};

} // namespace gridlens
