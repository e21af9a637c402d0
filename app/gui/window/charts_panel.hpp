#pragma once

#include "app/session/run/studies.hpp"

#include <QWidget>

class QStackedWidget;
class QTabBar;

namespace gridlens {

struct ChartActions;
class ChartPage;
class ComparePage;
class DevicePage;
class FileCommands;
class MemoryPage;
class SamplesPage;
class SourcePage;
class SweepPage;
class TimelinePage;
class ViewState;
struct ResultSet;

/// The tabs below the picture, and the commands that fill them.
class ChartsPanel : public QWidget {
    Q_OBJECT

public:
    ChartsPanel(Session& session, const ChartActions& actions);

    ChartPage& page() const;
    MemoryPage& memoryPage() const { return *memory_; }
    SourcePage& sourcePage() const { return *source_; }
    void setFiles(FileCommands& files);
    /// Hides the Cold cache and Export buttons, which an audience has no use for, or shows them again.
    void setPlain(bool plain);
    void keepState(ViewState& state);
    /// Makes the bars of Compare include the transfers.
    void showRoundTrips();
    /// Turns to a page that shows some of `results`, unless the current page does.
    void turnTo(const ResultSet& results);

Q_SIGNALS:
    void pageChanged();
    void announced(const QString& text);
    /// A study is about to start. refused() may follow.
    void started();
    void refused(const QString& text);

private:
    void layOut(const ChartActions& actions);
    void connectPages();
    void connectStudies(const ChartActions& actions);
    void turnTo(ChartPage* page);

    Session& session_;
    Studies studies_;
    QTabBar* tabs_;
    QStackedWidget* pages_;
    ComparePage* compare_;
    SweepPage* sweep_;
    ChartPage* size_;
    TimelinePage* timeline_;
    SamplesPage* samples_;
    MemoryPage* memory_;
    SourcePage* source_;
    DevicePage* device_;
    QList<ChartPage*> allPages_; ///< in the order of the tabs
    QList<QWidget*> extraButtons_;
};

} // namespace gridlens
