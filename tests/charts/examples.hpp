#pragma once

#include "app/charts/compare_chart.hpp"

#include <map>
#include <memory>

// Made-up results with times like an H100's and PoCL's.
namespace gridlens::examples {

/// 21 samples within `spread` of the median, which is exact.
Timing timing(double median, double spread = 0.004, int repeats = 21);
RunResult run(const std::string& variant, std::size_t groupWidth, double kernelNs);
/// The same on PoCL.
RunResult cpuRun(const std::string& variant, double kernelNs);
/// Their ids are "0", "1" and so on.
std::vector<CompareChart::Bar> bars(const std::vector<RunResult>& runs);
std::vector<CompareChart::Bar> sixBars();
std::vector<CompareChart::Bar> sixtyBars();
/// The best is 256x1, tied with 128x2 alone.
Sweep sweep(std::size_t mostItems = 1024, double bestNs = 179e3);
SizeSeries sizes();

/// Every kind of chart in every state, by name.
std::map<QString, std::shared_ptr<const Chart>> gallery();

std::vector<Scene::Label> labelsOf(const Scene& scene);
/// Of the boxes and shapes with this fill, in the order drawn.
std::vector<QRectF> areasOf(const Scene& scene, const QColor& fill);
QStringList textsOf(const Scene& scene);

} // namespace gridlens::examples
