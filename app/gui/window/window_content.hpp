#pragma once

#include "app/gui/window/actions.hpp"

#include <QTimer>

class QMainWindow;

namespace gridlens {

class ChartsPanel;
class DisplayPanel;
class ExercisePlayer;
class FileCommands;
class GridCommands;
class HistogramView;
class ImageView;
class LessonCommands;
class LessonPlayer;
class LessonLayout;
class NoticeBar;
class PipelineCommands;
struct Preferences;
class ResultCommands;
class Session;
class StatusPanel;
class ViewState;
class Workspaces;

/// The menus and panels of a window, wired to its session. Their sizes and texts are fixed when they are
/// made, so Present or another language needs a new WindowContent.
class WindowContent : public QObject {
    Q_OBJECT

public:
    WindowContent(QMainWindow& window, Session& session, LessonPlayer& lessons, ExercisePlayer& exercises,
                  Preferences& preferences, bool presenting);
    ~WindowContent() override;

    const Actions& actions() const { return actions_; }
    FileCommands& files() const { return *files_; }
    PipelineCommands& pipelines() const { return *pipelines_; }
    Workspaces& workspaces() const { return *workspaces_; }
    NoticeBar& notice() const { return *fileNotice_; }

    /// The name of the view that the user has chosen. A small picture may show another instead.
    QString chosenView() const;
    /// The panels must show the session's pictures before their state can be restored.
    void keepState(ViewState& state);

private:
    void buildPanels();
    QWidget* makeWelcome();
    void connectFiles();
    void connectCharts();
    void connectActions();
    void followExercise();
    void applyView();
    void showPictures();
    void showRunState();

    QMainWindow& window_;
    Session& session_;
    LessonPlayer& lessons_;
    ExercisePlayer& exercises_;
    Preferences& preferences_;
    bool presenting_;
    Actions actions_;
    ImageView* view_ = nullptr;
    DisplayPanel* display_ = nullptr;
    HistogramView* histogram_ = nullptr;
    NoticeBar* fileNotice_ = nullptr;
    NoticeBar* tuningNotice_ = nullptr;
    StatusPanel* status_ = nullptr;
    ChartsPanel* charts_ = nullptr;
    Workspaces* workspaces_ = nullptr;
    std::unique_ptr<FileCommands> files_;
    std::unique_ptr<ResultCommands> results_;
    std::unique_ptr<PipelineCommands> pipelines_;
    std::unique_ptr<GridCommands> grid_;
    std::unique_ptr<LessonCommands> lessonCommands_;
    std::unique_ptr<LessonLayout> lessonLayout_;
    QString obstacle_; ///< the latest reason why a kernel could not run
    QTimer outdated_;
};

} // namespace gridlens
