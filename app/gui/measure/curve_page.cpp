#include "app/gui/measure/curve_page.hpp"

#include "app/charts/words.hpp"
#include "app/common/qt_text.hpp"
#include "app/gui/measure/chart_actions.hpp"
#include "app/gui/measure/history_bars.hpp"
#include "app/session/results/restore.hpp"
#include "app/session/session.hpp"
#include "app/widgets/charts/chart_view.hpp"
#include "app/widgets/controls.hpp"
#include "app/widgets/view_state.hpp"
#include "gpu/operations/catalog.hpp"

#include <QBoxLayout>

namespace gridlens {

CurvePage::CurvePage(Session& session, const ChartActions& actions)
    : ChartPage(session, "curve"), parameters_(new ComboBox),
      logarithmic_(new QAction(tr("Log scale"), this)) {
    addPrimaryButton(actions.curve);
    parameters_->setObjectName("curve-parameter");
    parameters_->setAccessibleName(tr("Value to vary"));
    parameters_->setSizeAdjustPolicy(QComboBox::AdjustToContents);
    controls()->addWidget(parameters_);
    picker_ = addPicker(tr("Curve to show"));
    logarithmic_->setObjectName("curve-log-scale");
    logarithmic_->setCheckable(true);
    addButton(logarithmic_);

    connect(logarithmic_, &QAction::toggled, this, &CurvePage::invalidate);
    connect(&session.history(), &History::runsChanged, this, &CurvePage::invalidate);
    connect(&session.history(), &History::runAdded, this, [this] {
        picksLatest_ = true;
        invalidate();
    });
    connect(&session, &Session::settingsChanged, this, &CurvePage::listParameters);
    connect(view(), &ChartView::itemActivated, this,
            [this](const QString& id) { Q_EMIT announced(restoreRun(this->session(), id)); });
    listParameters();
}

void CurvePage::listParameters() {
    const Step step = session().kernels().resolved(session().step());
    QStringList names;
    for (const Parameter& each : findOperation(step.operation).parametersFor(step.values)) {
        if (each.isNumeric()) {
            names << toQString(each.name);
        }
    }
    fillPicker(parameters_, names, -1);
    parameters_->setVisible(!names.isEmpty());
}

std::string CurvePage::parameter() const {
    return parameters_->currentText().toStdString();
}

ResultSet CurvePage::shown() const {
    ResultSet results;
    if (const int index = picker_->currentIndex(); index >= 0) {
        for (const ValueCurve::Line& line : curves_.at(index).lines) {
            for (const auto& [value, bar] : line.points) {
                results.runs.push_back(bar.run);
            }
        }
    }
    return results;
}

void CurvePage::keepState(ViewState& state) {
    state.keepIndex(parameters_);
    state.keepChecked(logarithmic_);
    ChartPage::keepState(state);
}

void CurvePage::refresh() {
    curves_ = ValueCurve::among(barsOf(session().history()));
    QStringList entries;
    for (const ValueCurve& curve : curves_) {
        entries << Words::joined({toQString(curve.parameter), curve.conditions});
    }
    fillPicker(picker_, entries,
               std::exchange(picksLatest_, false) ? static_cast<int>(entries.size()) - 1 : -1);
    setChart(
        std::make_shared<CurveChart>(curves_.empty() ? ValueCurve() : curves_.at(picker_->currentIndex()),
                                     logarithmic_->isChecked() ? Spacing::Logarithmic : Spacing::Linear));
}

} // namespace gridlens
