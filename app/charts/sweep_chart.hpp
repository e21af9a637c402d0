#pragma once

#include "app/charts/chart.hpp"
#include "gpu/core/results.hpp"

#include <QCoreApplication>

namespace gridlens {

/// A heat map of work-group sizes, beside a line of the 1D sizes. An item's id is its WorkGroup::text().
class SweepChart : public Chart {
    Q_DECLARE_TR_FUNCTIONS(SweepChart)

public:
    explicit SweepChart(Sweep sweep, WorkGroup current = {}) : sweep_(std::move(sweep)), current_(current) {}

    QString title() const override { return tr("Work-group sweep"); }
    QStringList findings() const override;
    QString conditions() const override;
    Scene layOut(QSizeF size, const Look& look, const Range& zoom) const override;

private:
    Sweep sweep_;
    WorkGroup current_;
};

} // namespace gridlens
