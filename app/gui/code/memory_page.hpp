#pragma once

#include "app/common/latest_task.hpp"
#include "app/gui/code/shown_launch.hpp"
#include "app/gui/window/chart_page.hpp"

namespace gridlens {

class WarpView;

/// The Memory tab: what one warp of the chosen work-group reads and writes.
class MemoryPage : public ChartPage {
    Q_OBJECT

public:
    explicit MemoryPage(Session& session);

    ResultSet shown() const override { return {}; }
    Workspace workspace() const override { return Workspace::Code; }
    void keepState(ViewState& state) override { launch_.keepState(state); }
    ShownLaunch& launch() { return launch_; }
    /// Adds the button that shows the grid, on which the user chooses a work-group.
    void offerGrid(QAction* grid);
    /// Whether the model of the chosen warp is still being computed.
    bool isBusy() const { return drawn_ != wanted_; }

private:
    struct Subject {
        std::shared_ptr<const LaunchMap> map;
        Size3 group{};
        std::size_t warp = 0;
        int lanes = 0;

        bool operator==(const Subject&) const = default;
    };

    MemoryPage(Session& session, WarpView* view);
    void refresh() override;
    /// Returns whether there is a trace to show.
    bool showTracedWarp();
    void refreshControls();
    void refreshSpeed();
    void requestModel();

    ShownLaunch launch_;
    WarpView* warpView_;
    QComboBox* launches_;
    QComboBox* warps_;
    QLabel* group_;
    Subject wanted_;
    Subject drawn_;
    Subject traced_;      ///< the latest that a trace was asked for
    LatestTask modeller_; ///< models in the background: a wide filter window makes millions of accesses
};

} // namespace gridlens
