#pragma once

#include "app/charts/chart.hpp"
#include "gpu/core/results.hpp"

#include <QCoreApplication>

namespace gridlens {

/// The time samples behind one median, in the order taken. An item's id is its sample's index.
class SamplesChart : public Chart {
    Q_DECLARE_TR_FUNCTIONS(SamplesChart)

public:
    /// `name` says whose samples they are: a run's label, or a work-group size.
    SamplesChart(Timing time, Conditions conditions, QString name)
        : time_(std::move(time)), conditions_(std::move(conditions)), name_(std::move(name)) {}

    QString title() const override {
        return name_.isEmpty() ? tr("Samples") : tr("Samples of %1").arg(name_);
    }
    QStringList findings() const override;
    QString conditions() const override;
    Scene layOut(QSizeF size, const Look& look, const Range& zoom) const override;

private:
    Timing time_;
    Conditions conditions_;
    QString name_;
};

} // namespace gridlens
