#pragma once

#include "app/charts/look.hpp"
#include "app/charts/scene.hpp"

namespace gridlens {

/// A chart of results. It never changes: newer results make a new chart.
class Chart {
public:
    Chart() = default;
    Chart(const Chart&) = delete;
    Chart& operator=(const Chart&) = delete;
    virtual ~Chart() = default;

    /// The kind of chart, such as "Work-group sweep". Like all texts here, it is plain and never markup.
    virtual QString title() const = 0;
    /// What the chart shows, as sentences: the main finding first, and any notes on the times last.
    virtual QStringList findings() const = 0;
    QString sentence() const { return findings().join(' '); }
    /// One line with the operation, the image, the device and the results' origin.
    virtual QString conditions() const = 0;

    /// `zoom` is the part of timeExtent() to show; an empty one shows all.
    virtual Scene layOut(QSizeF size, const Look& look, const Range& zoom) const = 0;
    /// The range of times that can be zoomed into; empty if the chart does not zoom.
    virtual Range timeExtent() const { return {}; }
};

} // namespace gridlens
