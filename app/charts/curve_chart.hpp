#pragma once

#include "app/charts/chart.hpp"
#include "app/charts/run_verdicts.hpp"

namespace gridlens {

/// Runs on one image whose steps differ in one number alone.
struct ValueCurve {
    struct Line {
        QString label;
        std::map<double, RunVerdicts::Bar> points; ///< by the number's value
    };

    std::size_t step = 0;
    std::string parameter;
    QString conditions; ///< what all lines have in common
    /// One for each device and each variant, work-group size and cache that was asked for. The last has the
    /// latest run.
    std::vector<Line> lines;

    /// Every curve that the runs make, with that of the latest run last.
    static std::vector<ValueCurve> among(const std::vector<RunVerdicts::Bar>& bars);
};

/// Time against one value, such as a radius. An item's id is its run's.
class CurveChart : public Chart {
    Q_DECLARE_TR_FUNCTIONS(CurveChart)

public:
    explicit CurveChart(ValueCurve curve, Spacing spacing = Spacing::Linear)
        : curve_(std::move(curve)), spacing_(spacing) {}

    QString title() const override { return tr("Time against a value"); }
    QStringList findings() const override;
    QString conditions() const override;
    Scene layOut(QSizeF size, const Look& look, const Range& zoom) const override;

private:
    ValueCurve curve_;
    Spacing spacing_;
};

} // namespace gridlens
