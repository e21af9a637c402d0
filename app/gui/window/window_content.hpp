#pragma once

#include "app/gui/window/actions.hpp"
#include "app/widgets/image/viewport.hpp"

#include <QTimer>

class QGridLayout;
class QMainWindow;

namespace gridlens {

class ChartSplitter;
class ChartsPanel;
class DisplayPanel;
class FileCommands;
class GridCommands;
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

/// The menus and panels of a window, wired to its session. They take their sizes and words when they are
/// made, so another type size or language gets new ones.
class WindowContent : public QObject {
    Q_OBJECT

public:
    /// Where the user is, for the content that takes over.
    struct Place {
        QStringList switchedOn;
        Viewport viewport;
        int slice = 0;
        int cursor = 0; ///< in the kernel's text
        bool isTyping = false;
    };

    WindowContent(QMainWindow& window, Session& session, LessonPlayer& lessons, Preferences& preferences,
                  bool presenting);
    ~WindowContent() override;

    const Actions& actions() const { return actions_; }
    FileCommands& files() const { return *files_; }
    PipelineCommands& pipelines() const { return *pipelines_; }
    NoticeBar& notice() const { return *fileNotice_; }

    /// The page and the switches that the session does not know of, by their actions' names.
    QStringList switchedOn() const;
    void switchOn(const QStringList& names);
    /// The user's own, for which another stands in beside the editor.
    QString chosenView() const;
    Place place() const;
    /// Once the pictures are there.
    void returnTo(const Place& place);
    void storeLayout();

private:
    void buildPanels();
    void buildSideColumn(QGridLayout* grid);
    void connectFiles();
    void connectCharts();
    void connectActions();
    void placePicture();
    void showPictures();
    void showRunState();

    QMainWindow& window_;
    Session& session_;
    LessonPlayer& lessons_;
    Preferences& preferences_;
    bool presenting_;
    Actions actions_;
    ImageView* view_ = nullptr;
    DisplayPanel* display_ = nullptr;
    NoticeBar* fileNotice_ = nullptr;
    StatusPanel* status_ = nullptr;
    ChartsPanel* charts_ = nullptr;
    ChartSplitter* splitter_ = nullptr;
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
