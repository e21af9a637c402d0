#pragma once

#include <QFrame>

#include <vector>

class QLabel;
class QScrollArea;

namespace gridlens {

class ChoiceButton;
class LessonCommands;
class LessonPlayer;

/// A lesson's step, in the place of the settings: its text, its question and the choices.
class LessonPanel : public QFrame {
    Q_OBJECT

public:
    LessonPanel(LessonPlayer& player, const LessonCommands& commands, bool presenting);

    /// A style sheet for a lesson's type. In Present it grows with the screen.
    static QString typeSizes(const QWidget& widget, bool presenting);

private:
    QWidget* makePage();
    void refresh();
    void refreshChoices();
    QString outcome() const;

    LessonPlayer& player_;
    QLabel* title_;
    QLabel* place_;
    QLabel* text_;
    QLabel* question_;
    QLabel* outcome_;
    QLabel* explanation_;
    QScrollArea* scroll_;
    std::vector<ChoiceButton*> choices_;
};

} // namespace gridlens
