#pragma once

#include "app/gui/window/chart_page.hpp"
#include "app/session/run/studies.hpp"

#include <QWidget>

class QStackedWidget;
class QTabBar;

namespace gridlens {

struct ChartActions;

class ComparePage;
class CurvePage;
class DevicePage;
class FileCommands;
class MemoryPage;
class SamplesPage;
class SourcePage;
class SweepPage;
class TimelinePage;
class ViewState;
struct ResultSet;

/// The pages of all workspaces, the tabs of the current one, and the commands that fill them.
class ChartsPanel : public QWidget {
    Q_OBJECT

public:
    ChartsPanel(Session& session, const ChartActions& actions);

    ChartPage& page() const;
    MemoryPage& memoryPage() const { return *memory_; }
    SourcePage& sourcePage() const { return *source_; }
    void setFiles(FileCommands& files);
    void keepState(ViewState& state);
    /// Makes the bars of Compare include the transfers.
    void showRoundTrips();
    /// Turns to a page that shows some of `results`, unless the current page does.
    void turnTo(const ResultSet& results);
    /// Turns to the page that was last shown in a workspace.
    void turnTo(Workspace workspace);

Q_SIGNALS:
    void pageChanged();
    /// The current page should be in sight, whether or not it has changed.
    void pageWanted();
    void closeWanted();
    void sentenceChanged();
    void announced(const QString& text);
    /// A study is about to start. refused() may follow.
    void started();
    void refused(const QString& text);

private:
    void layOut(const ChartActions& actions);
    void connectPages();
    void connectStudies(const ChartActions& actions);
    void turnTo(ChartPage* page);
    void setPage(ChartPage* shown);

    Session& session_;
    Studies studies_;
    QTabBar* tabs_;
    QStackedWidget* pages_;
    ComparePage* compare_;
    SweepPage* sweep_;
    CurvePage* curve_;
    ChartPage* size_;
    TimelinePage* timeline_;
    SamplesPage* samples_;
    MemoryPage* memory_;
    SourcePage* source_;
    DevicePage* device_;
    QList<ChartPage*> allPages_; ///< in the order of the tabs
    QList<QAction*> tabActions_; ///< in the same order
    QList<ChartPage*> inTabs_;   ///< the pages of the current workspace
    std::map<Workspace, ChartPage*> lastPages_;
    QWidget* share_ = nullptr;
    QWidget* close_ = nullptr;
};

} // namespace gridlens
