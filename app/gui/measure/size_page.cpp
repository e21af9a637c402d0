#include "app/gui/measure/size_page.hpp"

#include "app/charts/size_chart.hpp"
#include "app/common/qt_text.hpp"
#include "app/gui/measure/chart_actions.hpp"
#include "app/session/session.hpp"
#include "app/widgets/charts/chart_view.hpp"

#include <QComboBox>

namespace gridlens {

SizePage::SizePage(Session& session, const ChartActions& actions) : ChartPage(session, "size") {
    addPrimaryButton(actions.imageSizes);
    picker_ = addPicker(tr("Series to show"));
    connect(&session.history(), &History::seriesChanged, this, [this](int index) {
        latest_ = index >= 0 ? index : latest_;
        invalidate();
    });
    connect(view(), &ChartView::itemActivated, this, &SizePage::showSamples);
}

ResultSet SizePage::shown() const {
    const std::vector<SizeSeries>& all = session().history().series();
    const int index = picker_->currentIndex();
    return index >= 0 && index < std::ssize(all) ? ResultSet{.series = {all[index]}} : ResultSet();
}

void SizePage::refresh() {
    QStringList entries;
    for (const SizeSeries& series : session().history().series()) {
        entries << entryFor(series.conditions, toQString(series.conditions.image.shape.format.name()));
    }
    fillPicker(picker_, entries, std::exchange(latest_, -1));
    const ResultSet picked = shown();
    setChart(std::make_shared<SizeChart>(picked.empty() ? SizeSeries() : picked.series.front()));
}

void SizePage::showSamples(const QString& item) {
    const ResultSet picked = shown();
    const QString line = item.section(' ', 0, 0);
    const int index = item.section(' ', 1).toInt();
    if (picked.empty() || index >= std::ssize(picked.series.front().points)) {
        return;
    }
    const SizePoint& point = picked.series.front().points[index];
    Conditions conditions = picked.series.front().conditions;
    conditions.image.shape = point.shape;
    if (line == "host") {
        Q_EMIT samplesWanted(point.host, conditions, tr("plain C++"));
    } else if (line == "kernel") {
        Q_EMIT samplesWanted(point.kernel, conditions, tr("the kernel alone"));
    } else {
        Q_EMIT samplesWanted(point.roundTrip, conditions, tr("the round trip"));
    }
}

} // namespace gridlens
