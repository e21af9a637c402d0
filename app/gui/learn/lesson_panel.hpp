#pragma once

#include <QFrame>

#include <vector>

class QLabel;
class QScrollArea;

namespace gridlens {

class ChoiceButton;
class LessonCommands;
class LessonPlayer;

/// Shows a lesson step in place of the settings: its text, its question and the choices.
class LessonPanel : public QFrame {
    Q_OBJECT

public:
    LessonPanel(LessonPlayer& player, const LessonCommands& commands, bool presenting);

    /// A style sheet with a lesson's font sizes. In Present they grow with the screen.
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
