#pragma once

#include "app/gui/window/window_content.hpp"
#include "app/session/lesson_player.hpp"
#include "app/session/session.hpp"
#include "app/widgets/view_state.hpp"

#include <QMainWindow>

namespace gridlens {

/// Holds the session and the settings, from opening to closing.
class MainWindow : public QMainWindow {
    Q_OBJECT

public:
    /// Opens the image, pipeline and result files of these names. Without an image, it starts on the card.
    explicit MainWindow(const QStringList& names = {});
    explicit MainWindow(const QString& name) : MainWindow(QStringList(name)) {}
    ~MainWindow() override;

    Session& session() { return session_; }
    LessonPlayer& lessons() { return lessons_; }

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
    std::unique_ptr<WindowContent> content_;
    ViewState viewState_;
    bool presenting_ = false;
    bool closeAfterSaving_ = false;
    bool stepsSettled_ = false; ///< the user has saved or given up the steps, for this closing
};

} // namespace gridlens
