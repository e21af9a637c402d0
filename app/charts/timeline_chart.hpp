#pragma once

#include "app/charts/chart.hpp"
#include "gpu/core/results.hpp"

#include <QCoreApplication>

namespace gridlens {

/// The commands of one round trip, one to a row. An item's id is its command's index.
class TimelineChart : public Chart {
    Q_DECLARE_TR_FUNCTIONS(TimelineChart)

public:
    explicit TimelineChart(RunResult run) : run_(std::move(run)) {}

    QString title() const override { return tr("Timeline"); }
    QStringList findings() const override;
    QString conditions() const override;
    Scene layOut(QSizeF size, const Look& look, const Range& zoom) const override;
    Range timeExtent() const override;

private:
    RunResult run_;
};

} // namespace gridlens
