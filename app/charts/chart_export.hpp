#pragma once

#include "app/charts/chart.hpp"

#include <QImage>

namespace gridlens {

enum class ChartFormat { Png, Svg, Pdf };

/// The format that a file name's ending stands for. Throws a usage error for an unknown ending.
ChartFormat chartFormatOf(const QString& fileName);

struct ExportOptions {
    Look look = Look::light();
    Range zoom;
};

/// The chart as a 16:9 slide: its main finding as the title, its conditions in a line, and the other findings
/// below.
Scene exportScene(const Chart& chart, const ExportOptions& options = {});
/// The exported chart as an image, at twice the scene's size, or less if it would be huge.
QImage chartImage(const Chart& chart, const ExportOptions& options = {});
/// The contents of the chart's file in `format`.
QByteArray exportChart(const Chart& chart, ChartFormat format, const ExportOptions& options = {});

} // namespace gridlens
