#pragma once

#include "gpu/core/results.hpp"

#include <QByteArray>
#include <QString>

namespace gridlens::cli {

/// What gridlens-charts.so offers. Drawing needs QtGui and some thirty more libraries, which would slow the
/// start of every command if the program linked them.
struct ChartModule {
    /// Throws a usage error unless the ending names a format.
    void (*checkName)(const QString& fileName);
    QByteArray (*drawSweep)(const Sweep& sweep, const QString& fileName);
};

/// Loads gridlens-charts.so from the program's folder. Throws if it, or a library that it needs, is missing.
const ChartModule& loadChartModule();

} // namespace gridlens::cli
