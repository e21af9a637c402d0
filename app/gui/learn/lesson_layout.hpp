#pragma once

#include <QObject>

class QWidget;

namespace gridlens {

class BarTable;
class ChartsPanel;
class LessonPlayer;
class ViewState;
class WindowContent;

/// Arranges the window around a lesson: the views and pages that a step names, the table of its times, and
/// no figure in sight before the answer. Afterwards it puts the user's view back.
class LessonLayout : public QObject {
    Q_OBJECT

public:
    struct Parts {
        QWidget* window;
        WindowContent* content;
        QWidget* headline;
        ChartsPanel* charts;
        BarTable* times;
        bool presenting;
    };

    LessonLayout(LessonPlayer& player, const Parts& parts);

    void keepState(ViewState& state);

private:
    /// The names of the actions that the lesson wants now.
    QStringList wanted() const;
    void arrange();
    void setAction(const QString& name, bool on) const;
    void switchTo(const QStringList& names) const;
    void giveCommand() const;
    void refresh();
    void fillTimes() const;

    LessonPlayer& player_;
    Parts parts_;
    bool chartsAskedFor_ = false; ///< by the user, since the lesson last moved
};

} // namespace gridlens
