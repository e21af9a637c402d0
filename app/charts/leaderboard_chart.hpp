#pragma once

#include "app/charts/chart.hpp"
#include "app/learn/exercises/standing.hpp"

#include <QCoreApplication>

namespace gridlens {

/// The correct submissions to an exercise as bars on one axis. Tied ones share a place and a bracket.
class LeaderboardChart : public Chart {
    Q_DECLARE_TR_FUNCTIONS(LeaderboardChart)

public:
    explicit LeaderboardChart(Leaderboard board) : board_(std::move(board)) {}

    QString title() const override { return tr("Leaderboard"); }
    QStringList findings() const override;
    QString conditions() const override;
    Scene layOut(QSizeF size, const Look& look, const Range& zoom) const override;

private:
    Leaderboard board_;
};

} // namespace gridlens
