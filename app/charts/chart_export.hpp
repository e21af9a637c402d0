#pragma once

#include "app/charts/chart.hpp"

#include <QImage>

namespace gridlens {

enum class ChartFormat { Png, Svg, Pdf };

/// By the name's ending. Throws a usage error for any other.
ChartFormat chartFormatOf(const QString& fileName);

struct ExportOptions {
    Look look = Look::light();
    Range zoom;
    double width = 980;
};

/// The whole chart, under its title, its subjects and its sentence.
Scene exportScene(const Chart& chart, const ExportOptions& options = {});
/// At twice the size, or less if it would be huge.
QImage chartImage(const Chart& chart, const ExportOptions& options = {});
/// A file's contents.
QByteArray exportChart(const Chart& chart, ChartFormat format, const ExportOptions& options = {});

} // namespace gridlens
