#include "app/gui/compare_panel.hpp"

#include "app/session/session.hpp"
#include "app/widgets/bar_chart.hpp"
#include "app/widgets/controls.hpp"

#include <QGridLayout>
#include <QPushButton>

namespace gridlens {

ComparePanel::ComparePanel(Session& session) : session_(session), chart_(new BarChart) {
    QLabel* heading = makeLabel(tr("COMPARE"));
    heading->setProperty("role", "heading");
    auto* clear = new QPushButton(tr("Clear"));
    clear->setProperty("role", "flat");
    clear->setAccessibleName(tr("Clear the chart"));
    chart_->setObjectName("chart");

    auto* layout = new QGridLayout(this);
    layout->setContentsMargins(14, 4, 14, 10);
    layout->setVerticalSpacing(3);
    layout->addWidget(heading, 0, 0);
    layout->addWidget(clear, 0, 1, Qt::AlignRight);
    layout->addWidget(chart_, 1, 0, 1, 2);

    connect(clear, &QPushButton::clicked, &session, &Session::clearHistory);
    connect(&session, &Session::historyChanged, this, &ComparePanel::refresh);
}

void ComparePanel::refresh() {
    const QStringList labels = runLabels(session_.history());
    std::vector<BarChart::Bar> bars;
    for (const PastRun& run : session_.history()) {
        bars.push_back({labels.at(std::ssize(bars)), run.time});
    }
    const std::optional<Measurement>& latest = session_.run().measurement;
    chart_->setBars(std::move(bars), latest ? latest->floorNs : 0);
}

} // namespace gridlens
