#include "app/gui/measure/measure_panel.hpp"

#include "app/charts/words.hpp"
#include "app/common/qt_text.hpp"
#include "app/gui/measure/history_bars.hpp"
#include "app/gui/window/chart_page.hpp"
#include "app/session/session.hpp"
#include "app/widgets/controls.hpp"

#include <QCheckBox>
#include <QFormLayout>

namespace gridlens {

MeasurePanel::MeasurePanel(Session& session, QAction* coldCache, QAction* roundTrips)
    : session_(session), transfers_(new ComboBox), baselines_(new ComboBox) {
    setObjectName("measure-panel");
    auto* form = new QFormLayout(this);
    form->setContentsMargins(14, 8, 13, 8);
    form->setVerticalSpacing(4);
    const auto addChoice = [form](QComboBox* box, const QString& name, const QString& text) {
        box->setObjectName(name);
        box->setAccessibleName(text);
        box->setSizeAdjustPolicy(QComboBox::AdjustToMinimumContentsLengthWithIcon);
        form->addRow(makeLabel(text, "quiet"), box);
    };
    addChoice(transfers_, "transfer", tr("Transfer"));
    addChoice(baselines_, "baseline", tr("Baseline"));
    baselines_->setToolTip(tr("The run to which the other bars give their ratio"));
    for (const TransferMode mode : allTransferModes) {
        transfers_->addItem(toQString(transferModeTitle(mode)));
    }
    const auto addSwitch = [form](QAction* action, const QString& text) {
        auto* box = new QCheckBox(text);
        box->setObjectName(action->objectName() + "-box");
        box->setToolTip(action->toolTip());
        box->setChecked(action->isChecked());
        connect(box, &QCheckBox::clicked, action, &QAction::trigger);
        connect(action, &QAction::toggled, box, &QCheckBox::setChecked);
        form->addRow(box);
        return box;
    };
    addSwitch(coldCache, tr("Cold cache"));
    QCheckBox* eachStep = addSwitch(roundTrips, tr("Round trip after each step"));
    eachStep->setToolTip(tr("Download each step's result and upload it again, to see what that costs"));

    connect(transfers_, &QComboBox::activated, this,
            [this](int index) { session_.setTransfer(allTransferModes.at(index)); });
    connect(baselines_, &QComboBox::activated, this,
            [this](int index) { session_.history().setBaseline(baselineIds_.value(index)); });
    connect(&session.history(), &History::runsChanged, this, &MeasurePanel::refreshBaselines);
    const auto refresh = [this, eachStep] {
        transfers_->setCurrentIndex(static_cast<int>(session_.transfer()));
        eachStep->setVisible(session_.editor().pipeline().size() > 1);
    };
    connect(&session, &Session::settingsChanged, this, refresh);
    refresh();
}

void MeasurePanel::focusTransfer() {
    transfers_->setFocus(Qt::ShortcutFocusReason);
}

void MeasurePanel::showEvent(QShowEvent* /*event*/) {
    refreshBaselines();
}

void MeasurePanel::refreshBaselines() {
    if (!isVisible()) {
        return;
    }
    QStringList entries{tr("This run, or the fastest")};
    baselineIds_ = {QString()};
    const RunVerdicts verdicts(barsOf(session_.history()), {.axes = RunVerdicts::Axes::One});
    for (const RunVerdicts::Group& group : verdicts.groups()) {
        for (const RunVerdicts::Row& row : group.rows) {
            entries << Words::joined({row.fullName(), row.figure});
            baselineIds_ << row.bar.id;
        }
    }
    ChartPage::fillPicker(
        baselines_, entries,
        static_cast<int>(std::max<qsizetype>(baselineIds_.indexOf(session_.history().baseline()), 0)));
}

} // namespace gridlens
