#include "app/gui/measure/sweep_page.hpp"

#include "app/charts/sweep_chart.hpp"
#include "app/charts/words.hpp"
#include "app/common/qt_text.hpp"
#include "app/gui/measure/chart_actions.hpp"
#include "app/io/pipelines/command_text.hpp"
#include "app/session/results/restore.hpp"
#include "app/session/session.hpp"
#include "app/widgets/charts/chart_view.hpp"
#include "app/widgets/view_state.hpp"

#include <QBoxLayout>
#include <QComboBox>
#include <QLineEdit>
#include <QMenu>
#include <QRegularExpression>

namespace gridlens {

SweepPage::SweepPage(Session& session, const ChartActions& actions)
    : ChartPage(session, "sweep"), added_(new QLineEdit) {
    addPrimaryButton(actions.sweep);
    added_->setObjectName("added-sizes");
    added_->setAccessibleName(tr("Sizes to add"));
    added_->setPlaceholderText(tr("Add sizes: 96, 24x8"));
    added_->setToolTip(tr("Work-group sizes to measure beside the powers of two"));
    added_->setFixedWidth(fontMetrics().horizontalAdvance(added_->placeholderText()) + 36);
    controls()->addWidget(added_);
    picker_ = addPicker(tr("Sweep to show"));

    connect(added_, &QLineEdit::returnPressed, actions.sweep, &QAction::trigger);
    connect(&session.history(), &History::sweepsChanged, this, [this](int index) {
        latest_ = index >= 0 ? index : latest_;
        invalidate();
    });
    connect(&session, &Session::settingsChanged, this, &SweepPage::invalidate);
    connect(view(), &ChartView::itemActivated, this, &SweepPage::apply);
    connect(view(), &ChartView::menuRequested, this, &SweepPage::offerMenu);
}

const Sweep* SweepPage::picked() const {
    const std::vector<Sweep>& sweeps = session().history().sweeps();
    const int index = picker_->currentIndex();
    return index >= 0 && index < std::ssize(sweeps) ? &sweeps[index] : nullptr;
}

ResultSet SweepPage::shown() const {
    return picked() != nullptr ? ResultSet{.sweeps = {*picked()}} : ResultSet();
}

std::string SweepPage::command() const {
    return picked() != nullptr ? sweepCommandText(*picked(), session().devices()) : std::string();
}

void SweepPage::keepState(ViewState& state) {
    state.keep("added sizes", added_->text(), [this](const QString& text) { added_->setText(text); });
    ChartPage::keepState(state);
}

std::vector<WorkGroup> SweepPage::addedSizes() const {
    static const QRegularExpression times(R"(\s*[xX×]\s*)");
    static const QRegularExpression separators(R"([,;\s]+)");
    std::vector<WorkGroup> sizes;
    for (const QString& word : added_->text().replace(times, "x").split(separators, Qt::SkipEmptyParts)) {
        sizes.push_back(WorkGroup::parse(word.toStdString()));
    }
    return sizes;
}

void SweepPage::refresh() {
    QStringList entries;
    for (const Sweep& sweep : session().history().sweeps()) {
        entries << entryFor(sweep.conditions, Words::image(sweep.conditions));
    }
    fillPicker(picker_, entries, std::exchange(latest_, -1));
    const Sweep* sweep = picked();
    // The step's work-group size is marked only on a sweep of the current settings.
    const bool ofTheseSettings = sweep != nullptr && isOfSettings(session(), sweep->conditions);
    setChart(std::make_shared<SweepChart>(sweep != nullptr ? *sweep : Sweep(),
                                          ofTheseSettings ? session().step().workGroup : WorkGroup()));
}

void SweepPage::apply(const QString& size) {
    if (const Sweep* sweep = picked()) {
        Q_EMIT announced(applySweepCell(session(), *sweep, WorkGroup::parse(size.toStdString())));
    }
}

void SweepPage::offerMenu(const QString& size, const QPoint& position) {
    const Sweep* sweep = picked();
    if (sweep == nullptr || size.isEmpty()) {
        return;
    }
    const SweepCell& cell = cellOf(*sweep, WorkGroup::parse(size.toStdString()));
    const bool fixed = cell.workGroup.mode == WorkGroup::Mode::Fixed;
    const QString name = fixed ? toQString(groupSizeText(cell.workGroup.size)) : tr("the driver's choice");
    QMenu* menu = makeMenu();
    menu->addAction(tr("&Use this size\tEnter"), this, [this, size] { apply(size); })
        ->setEnabled(cell.state != ResultState::Unavailable);
    menu->addAction(tr("Show its &samples"), this,
                    [this, name, timing = cell.kernel, conditions = sweep->conditions] {
                        Q_EMIT samplesWanted(timing, conditions, name);
                    })
        ->setEnabled(!cell.kernel.samples.empty());
    menu->popup(position);
}

} // namespace gridlens
