#include "app/gui/measure/samples_page.hpp"

#include "app/charts/samples_chart.hpp"
#include "app/common/qt_text.hpp"
#include "app/session/results/history.hpp"
#include "app/widgets/view_state.hpp"

namespace gridlens {

SamplesPage::SamplesPage(Session& session)
    : RunPage(session, "samples", [](const RunResult& run) { return !run.kernel.samples.empty(); }) {
    addRunPicker();
}

ResultSet SamplesPage::shown() const {
    return other_ ? ResultSet{.runs = {*other_}} : RunPage::shown();
}

void SamplesPage::keepState(ViewState& state) {
    state.keep("samples of no run", other_);
    RunPage::keepState(state);
}

void SamplesPage::pick(const QString& id) {
    if (!id.isEmpty()) {
        other_.reset();
    }
    RunPage::pick(id);
}

void SamplesPage::present(const Timing& timing, const Conditions& conditions, const QString& name) {
    other_ = {.conditions = conditions,
              .label = name.toStdString(),
              .state = ResultState::Measured,
              .kernel = timing};
    invalidate();
}

void SamplesPage::refresh() {
    const QString name = refreshPicker(other_ ? toQString(other_->label) : QString());
    const ResultSet set = shown();
    const RunResult run = set.empty() ? RunResult() : set.runs.front();
    setChart(std::make_shared<SamplesChart>(run.kernel, run.conditions, name));
}

} // namespace gridlens
