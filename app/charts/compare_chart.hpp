#pragma once

#include "app/charts/chart.hpp"
#include "app/charts/run_verdicts.hpp"

namespace gridlens {

/// Runs as bars. Each RunVerdicts::Group has its own heading and axis. An item's id is its bar's.
class CompareChart : public Chart {
    Q_DECLARE_TR_FUNCTIONS(CompareChart)

public:
    using Bar = RunVerdicts::Bar;
    using Options = RunVerdicts::Options;
    using Axes = RunVerdicts::Axes;

    CompareChart(std::vector<Bar> bars, Options options) : comparison_(std::move(bars), std::move(options)) {}

    QString title() const override { return tr("Comparison of runs"); }
    QStringList findings() const override { return comparison_.findings(); }
    QString conditions() const override { return comparison_.conditions(); }
    Scene layOut(QSizeF size, const Look& look, const Range& zoom) const override;

    /// The label of the bar with this id; empty for an unknown id.
    QString label(const QString& id) const;

private:
    RunVerdicts comparison_;
};

} // namespace gridlens
