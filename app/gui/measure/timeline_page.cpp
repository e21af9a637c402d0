#include "app/gui/measure/timeline_page.hpp"

#include "app/charts/timeline_chart.hpp"
#include "app/gui/measure/chart_actions.hpp"
#include "app/session/results/history.hpp"
#include "app/widgets/charts/chart_view.hpp"

namespace gridlens {

TimelinePage::TimelinePage(Session& session, const ChartActions& actions)
    : RunPage(session, "timeline", [](const RunResult& run) { return !run.commands.empty(); }) {
    addPrimaryButton(actions.roundTrip);
    addRunPicker();
    const auto addZoom = [this](const char* name, const QString& text, const QString& explanation,
                                const auto& act) {
        auto* action = new QAction(text, this);
        action->setObjectName(name);
        action->setToolTip(explanation);
        connect(action, &QAction::triggered, this, act);
        addButton(action);
    };
    addZoom("timeline-in", tr("Zoom in"), tr("Or turn the wheel over the chart, or double-click a command"),
            [this] { view()->zoomBy(2); });
    addZoom("timeline-out", tr("Zoom out"), tr("Or turn the wheel over the chart"),
            [this] { view()->zoomBy(0.5); });
    addZoom("timeline-all", tr("All"), tr("Show the whole run"), [this] { view()->setZoom({}); });
}

void TimelinePage::refresh() {
    refreshPicker();
    setChart(std::make_shared<TimelineChart>(picked() != nullptr ? picked()->run : RunResult()));
}

} // namespace gridlens
