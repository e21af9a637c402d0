#pragma once

#include "app/learn/exercises/standing.hpp"
#include "gpu/core/results.hpp"

#include <QByteArray>
#include <QString>

namespace gridlens::cli {

/// The chart that the command line asks for.
struct ChartChoice {
    std::string panel; ///< NAME or NAME:N; empty for the first kind of chart that the results have
    std::string axes = "operation";
    bool logScale = false;
};

/// What gridlens-charts.so offers. Drawing needs QtGui and some thirty more libraries, which would slow the
/// start of every command if the program linked them.
struct ChartModule {
    /// Throws a usage error unless the ending names a format.
    void (*checkName)(const QString& fileName);
    /// A run's label is taken for a name that the user gave it. Throws if the results lack that chart.
    QByteArray (*draw)(const ResultSet& results, const ChartChoice& choice, const QString& fileName);
    QByteArray (*drawLeaderboard)(const Leaderboard& board, const QString& fileName);
};

/// Loads the module from the program's folder. Throws if it, or a library that it needs, is missing.
const ChartModule& loadChartModule();

} // namespace gridlens::cli
