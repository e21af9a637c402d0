#include "app/gui/measure/run_page.hpp"

#include "app/charts/words.hpp"
#include "app/gui/measure/history_bars.hpp"
#include "app/session/session.hpp"
#include "app/widgets/view_state.hpp"

#include <QComboBox>

namespace gridlens {

RunPage::RunPage(Session& session, const QString& name, bool (*suits)(const RunResult&))
    : ChartPage(session, name), suits_(suits) {
    connect(&session.history(), &History::runsChanged, this, &RunPage::invalidate);
    connect(&session.history(), &History::runAdded, this, &RunPage::pick);
}

void RunPage::addRunPicker() {
    picker_ = addPicker(tr("Run to show"));
    picker_->disconnect(this);
    connect(picker_, &QComboBox::activated, this, [this](int index) { pick(ids_.value(index)); });
}

void RunPage::keepState(ViewState& state) {
    state.keep(objectName() + " run", picked_);
    ChartPage::keepState(state);
}

void RunPage::pick(const QString& id) {
    picked_ = id;
    invalidate();
}

const KeptRun* RunPage::picked() const {
    return session().history().find(ids_.value(picker_->currentIndex()));
}

ResultSet RunPage::shown() const {
    return picked() != nullptr ? ResultSet{.runs = {picked()->labelled()}} : ResultSet();
}

std::string RunPage::command() const {
    return commandOf(picked(), session().devices());
}

QString RunPage::refreshPicker(const QString& instead) {
    const History& history = session().history();
    const CompareChart names(barsOf(history), {});
    QStringList entries;
    ids_.clear();
    for (const KeptRun& kept : history.runs()) {
        if (suits_(kept.run)) {
            ids_ << kept.id;
            entries << Words::joined({Words::originTag(kept.run.conditions),
                                      Words::operations(kept.run.conditions), names.label(kept.id),
                                      Words::duration(kept.run.kernel.median)});
        }
    }
    if (!instead.isEmpty()) {
        entries << instead;
    }
    const qsizetype index =
        instead.isEmpty() && ids_.contains(picked_) ? ids_.indexOf(picked_) : entries.size() - 1;
    fillPicker(picker_, entries, static_cast<int>(index));
    return picked() != nullptr ? names.label(picked()->id) : instead;
}

} // namespace gridlens
