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

    /// A style sheet with a lesson's font sizes. In Present they grow with the window.
    static QString typeSizes(const QWidget& window, bool presenting);
    /// Takes the width and the style sheet that suit the window's size.
    void sizeTypeFor(const QWidget& window);

protected:
    void resizeEvent(QResizeEvent* event) override;

private:
    QWidget* makePage();
    void refresh();
    void refreshChoices();
    QString outcome() const;
    /// Makes the texts smaller, by a quarter at most, if they would otherwise have to scroll.
    void fitTexts();

    LessonPlayer& player_;
    bool presenting_;
    int pixels_ = 0; ///< the height of the type, unless a long text needs less
    QLabel* title_;
    QLabel* place_;
    QLabel* text_;
    QLabel* question_;
    QLabel* outcome_;
    QLabel* explanation_;
    QWidget* exercise_;
    QScrollArea* scroll_;
    std::vector<ChoiceButton*> choices_;
};

} // namespace gridlens
