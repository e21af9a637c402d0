#pragma once

#include <QObject>

class QAction;
class QMenu;

namespace gridlens {

class FileCommands;
class LessonPlayer;
class Session;

/// The Lessons menu, and the keys that step through a lesson.
class LessonCommands : public QObject {
    Q_OBJECT

public:
    LessonCommands(LessonPlayer& player, Session& session, QMenu* menu, FileCommands& files);

    QAction* next() const { return next_; }
    QAction* back() const { return back_; }
    QAction* leave() const { return leave_; }
    QAction* exercise() const { return exercise_; }

private:
    void addLessons(QMenu* menu, Session& session, FileCommands& files);
    void addPredictionKeys(QWidget* window);
    void refresh();

    LessonPlayer& player_;
    QAction* next_ = nullptr;
    QAction* back_ = nullptr;
    QAction* explore_ = nullptr;
    QAction* exercise_ = nullptr;
    QAction* leave_ = nullptr;
    QList<QAction*> predictions_;
};

} // namespace gridlens
