#include "app/gui/code/grid_commands.hpp"

#include "app/gui/code/memory_page.hpp"
#include "app/gui/code/source_page.hpp"
#include "app/session/run/tracing.hpp"
#include "app/session/session.hpp"
#include "app/widgets/controls.hpp"
#include "app/widgets/image/image_view.hpp"
#include "app/widgets/launch/grid_overlay.hpp"
#include "app/widgets/launch/trace_overlay.hpp"

#include <QBoxLayout>

namespace gridlens {

GridCommands::GridCommands(Session& session, ImageView& view, SourcePage& source, MemoryPage& memory,
                           QAction* grid, QAction* stepThrough)
    : session_(session), view_(view), source_(&source), shown_(memory.launch()), grid_(grid),
      stepThrough_(stepThrough), overlay_(new GridOverlay(&view)), marks_(new TraceOverlay(&view)),
      launches_(new ComboBox) {
    launches_->setObjectName("grid-launch");
    launches_->setAccessibleName(tr("Launch to show"));
    launches_->setSizeAdjustPolicy(QComboBox::AdjustToContents);
    auto* corner = new QVBoxLayout(&view);
    corner->setSizeConstraint(QLayout::SetNoConstraint);
    corner->setContentsMargins(14, 0, 14, 3);
    corner->addWidget(launches_, 0, Qt::AlignRight | Qt::AlignBottom);
    memory.offerGrid(grid);

    connect(launches_, &QComboBox::activated, &shown_, &ShownLaunch::chooseLaunch);
    connect(overlay_, &GridOverlay::groupChosen, &shown_, &ShownLaunch::chooseGroup);
    connect(overlay_, &GridOverlay::steppedThrough, stepThrough,
            [stepThrough] { stepThrough->setChecked(false); });
    connect(&view, &ImageView::sliceChanged, &shown_, &ShownLaunch::setSlice);
    connect(marks_, &TraceOverlay::pixelClicked, &session.tracing(), &Tracing::tracePixel);
    connect(&session.tracing(), &Tracing::changed, this, &GridCommands::refresh);
    connect(&source, &SourcePage::visibilityChanged, this, &GridCommands::refresh);
    connect(&shown_, &ShownLaunch::changed, this, &GridCommands::refresh);
    connect(grid, &QAction::toggled, this, [this](bool on) {
        stepThrough_->setChecked(on && stepThrough_->isChecked());
        refresh();
    });
    connect(stepThrough, &QAction::toggled, this, [this](bool on) {
        grid_->setChecked(on || grid_->isChecked());
        refresh();
    });
    refresh();
}

void GridCommands::traceMiddlePixel() {
    const std::optional<Outcome<Plan>> planned = session_.plan(session_.step());
    if (const Plan* plan = planned ? std::get_if<Plan>(&*planned) : nullptr) {
        session_.tracing().tracePixel({plan->output.width / 2, plan->output.height / 2, view_.slice()});
    }
}

void GridCommands::refresh() {
    if (!shown_.reason().isEmpty()) {
        stepThrough_->setChecked(false);
    }
    const QStringList names = shown_.launchNames();
    ChartPage::fillPicker(launches_, names, static_cast<int>(shown_.launch()));
    launches_->setVisible(grid_->isChecked() && names.size() > 1);
    overlay_->setFooterIndent(names.size() > 1 ? launches_->sizeHint().width() + 8 : 0);

    const std::shared_ptr<const LaunchMap>& map = shown_.map();
    overlay_->setContent({map, map ? shown_.note() : shown_.reason(), showsInput_ && shown_.readsDocument()});
    overlay_->setSteppingThrough(stepThrough_->isChecked());
    if (map) {
        const std::size_t lanes = shown_.warpSize();
        const std::size_t first = shown_.warp() * lanes;
        overlay_->setChoice({shown_.group(), first, std::min(lanes, product(map->local()) - first)});
    }
    ImageOverlay* grid = grid_->isChecked() ? overlay_ : nullptr;
    // A click traces the selected step, so the picture must be that step's.
    const PipelineEditor& editor = session_.editor();
    const bool traces =
        source_ && source_->isVisible() && session_.run().preview &&
        editor.pipeline()[editor.selected()].enabled &&
        session_.stepsShown() == enabledSteps(editor.pipeline(), editor.selected() + 1).size();
    marks_->setBeneath(grid);
    marks_->setEnabled(traces);
    refreshMarks();
    view_.setOverlay(source_ && source_->isVisible() ? marks_ : grid);
}

void GridCommands::refreshMarks() {
    TraceOverlay::Marks marks{.inputIsShown = showsInput_ && session_.stepInputIsInPlace()};
    const std::optional<Agreement>& agreement = session_.run().agreement;
    if (agreement && agreement->firstPlace) {
        marks.wrong = {agreement->firstPlace->x, agreement->firstPlace->y, agreement->firstPlace->z};
    }
    const Tracing& tracing = session_.tracing();
    if (const std::shared_ptr<const TraceResult>& result = tracing.result();
        result && !result->trace.steps.empty()) {
        std::vector<Access> accesses = result->trace.itemAccesses;
        accesses.resize(result->trace.steps.at(tracing.step()).accessesEnd);
        marks.reads = Footprint::of(result->plan, accesses, false).pixels;
        marks.writes = Footprint::of(result->plan, accesses, true).pixels;
        marks.keepsSize = result->plan.input.bounds() == result->plan.output.bounds();
    } else if (marks_->isEnabled()) {
        marks.hint = tracing.isRunning() ? tr("Tracing…") : tr("Click a pixel to trace it.");
    }
    marks_->setMarks(marks);
}

} // namespace gridlens
