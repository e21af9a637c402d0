#pragma once

#include "app/gui/window/window_content.hpp"
#include "app/session/exercises/exercise_player.hpp"
#include "app/session/lesson_player.hpp"
#include "app/session/session.hpp"
#include "app/widgets/view_state.hpp"

#include <QMainWindow>

namespace gridlens {

/// The window. It owns the session and the preferences, which outlive each WindowContent.
class MainWindow : public QMainWindow {
    Q_OBJECT

public:
    /// Opens the named files, as FileCommands::openAll() does. Without an image, it opens `sample:card`.
    explicit MainWindow(const QStringList& names = {});
    explicit MainWindow(const QString& name) : MainWindow(QStringList(name)) {}
    ~MainWindow() override;

    Session& session() { return session_; }
    LessonPlayer& lessons() { return lessons_; }
    ExercisePlayer& exercises() { return exercises_; }
    void dismissWelcome();

protected:
    void closeEvent(QCloseEvent* event) override;
    void dragEnterEvent(QDragEnterEvent* event) override;
    void dropEvent(QDropEvent* event) override;

private:
    void buildContent();
    void rebuildContent();
    bool isSaving();
    void watchFiles();
    void watchRun();
    void showTitle();

    Preferences preferences_;
    Session session_;
    LessonPlayer lessons_{session_};
    ExercisePlayer exercises_{session_};
    std::unique_ptr<WindowContent> content_;
    ViewState viewState_;
    bool presenting_ = false;
    bool closeAfterSaving_ = false;
    bool stepsSettled_ = false; ///< the user has saved or discarded the steps, so closing need not ask again
};

} // namespace gridlens
