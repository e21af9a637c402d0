#pragma once

#include "app/charts/chart.hpp"
#include "gpu/core/results.hpp"

#include <QCoreApplication>

namespace gridlens {

/// Time against pixels, on logarithmic axes. An item's id is "kernel", "round-trip" or "host", a space and
/// the index of its point.
class SizeChart : public Chart {
    Q_DECLARE_TR_FUNCTIONS(SizeChart)

public:
    explicit SizeChart(SizeSeries series) : series_(std::move(series)) {}

    QString title() const override { return tr("Time against image size"); }
    QStringList findings() const override;
    QString conditions() const override;
    Scene layOut(QSizeF size, const Look& look, const Range& zoom) const override;

private:
    SizeSeries series_;
};

} // namespace gridlens
