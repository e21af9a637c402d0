#pragma once

#include <QObject>

class QWidget;

namespace gridlens {

class BarTable;
class LessonPlayer;
class WindowContent;

/// Arranges the window for a lesson: shows the views and pages that a lesson step names and the table of its
/// times, and hides the figures until the answer. Restores the user's view afterwards.
class LessonLayout : public QObject {
    Q_OBJECT

public:
    struct Parts {
        QWidget* window;
        WindowContent* content;
        BarTable* times;
    };

    LessonLayout(LessonPlayer& player, const Parts& parts);

protected:
    bool eventFilter(QObject* watched, QEvent* event) override;

private:
    void sizeType() const;
    /// The names of the actions that the lesson step lists for its current stage.
    QStringList wanted() const;
    void arrange();
    void setAction(const QString& name, bool on) const;
    void switchTo(const QStringList& names) const;
    void giveCommand() const;
    void refresh();
    void fillTimes() const;

    LessonPlayer& player_;
    Parts parts_;
};

} // namespace gridlens
