#include "tests/charts/examples.hpp"

#include "app/charts/curve_chart.hpp"
#include "app/charts/samples_chart.hpp"
#include "app/charts/size_chart.hpp"
#include "app/charts/sweep_chart.hpp"
#include "app/charts/timeline_chart.hpp"

#include <cmath>

namespace gridlens::examples {
namespace {

SweepCell cell(std::size_t width, std::size_t height, std::size_t mostItems, double bestNs) {
    SweepCell made{WorkGroup::fixed(width, height)};
    if (width * height > mostItems) {
        made.state = ResultState::Unavailable;
        made.reason = Message("This device allows at most %1.", mostItems);
        return made;
    }
    const auto items = static_cast<double>(width * height);
    const double ratio = std::max({145 / items, 17 / static_cast<double>(width),
                                   1 + 0.04 * std::abs(std::log2(items / 256)) + 0.018 * std::log2(height)});
    made.state = ratio > 4 ? ResultState::Dropped : ResultState::Measured;
    made.kernel = timing(bestNs * ratio, 0.002, ratio > 4 ? 1 : 21);
    return made;
}

std::vector<CompareChart::Bar> mixedBars() {
    std::vector<RunResult> runs{run("vector", 256, 91e3), cpuRun("rows", 12.4e6),   cpuRun("rows", 38e6),
                                cpuRun("rows", 21e6),     run("naive", 256, 248e3), run("block", 64, 131e3),
                                run("image", 64, 0),      run("local", 64, 0),      run("flat", 1, 2.1e6)};
    runs[0].conditions.origin = {Origin::Kind::Recorded, "h100.json"};
    runs[2].onHost = true;
    runs[2].floorNs = 0;
    runs[3].conditions.origin = {Origin::Kind::Imported, "the lab's PC.json"};
    runs[3].floorNs = 17e6;
    for (std::size_t i = 4; i < runs.size(); ++i) {
        runs[i].conditions.ran[0].operation = "linear";
        runs[i].conditions.ran[0].values = {{"radius", 1.0}};
    }
    runs[6].state = ResultState::Unavailable;
    runs[6].reason = Message("This device has no image objects.");
    runs[7].state = ResultState::Waiting;
    runs[8].state = ResultState::Dropped;
    std::vector<CompareChart::Bar> all = bars(runs);
    all[0].pinned = true;
    return all;
}

std::vector<CompareChart::Bar> transferBars() {
    std::vector<RunResult> runs;
    for (const auto& [mode, upload, download] : {std::tuple{TransferMode::Pageable, 27.2e6, 12.8e6},
                                                 {TransferMode::Pinned, 2.98e6, 3.59e6},
                                                 {TransferMode::Mapped, 14.1e6, 15.9e6},
                                                 {TransferMode::HostPointer, 11.2e6, 10.4e6}}) {
        RunResult& added = runs.emplace_back(run("naive", 256, 179e3));
        added.conditions.transfer = mode;
        added.uploadNs = upload;
        added.downloadNs = download;
    }
    return bars(runs);
}

void addSweeps(std::map<QString, std::shared_ptr<const Chart>>& charts) {
    Sweep added = sweep();
    for (const std::size_t width : {24, 96, 192, 2000}) {
        added.cells.push_back(cell(width, width == 24 ? 8 : 1, 1024, 179e3));
        added.cells.back().added = true;
    }
    added.conditions.origin.kind = Origin::Kind::Recorded;
    Sweep half = sweep();
    for (std::size_t i = 25; i < half.cells.size(); ++i) {
        half.cells[i].state = half.cells[i].reason.empty() ? ResultState::Waiting : ResultState::Unavailable;
    }
    half.driver.state = ResultState::Waiting;
    Sweep line = sweep();
    line.cells.resize(11);
    line.oneDimensional = true;
    Sweep cpu = sweep(4096, 24.3e6);
    cpu.conditions = cpuRun("naive", 1).conditions;
    charts["sweep"] = std::make_shared<SweepChart>(sweep(), WorkGroup::fixed(32, 4));
    charts["sweep-added"] = std::make_shared<SweepChart>(added);
    charts["sweep-half"] = std::make_shared<SweepChart>(half);
    charts["sweep-line"] = std::make_shared<SweepChart>(line);
    charts["sweep-cpu"] = std::make_shared<SweepChart>(cpu);
    charts["sweep-empty"] = std::make_shared<SweepChart>(Sweep());
}

} // namespace

Timing timing(double median, double spread, int repeats) {
    std::vector<double> samples{median};
    for (int i = 1; i < repeats; ++i) {
        samples.push_back(median * (1 + (i % 2 == 0 ? -spread : spread) * std::abs(std::sin(i * i))));
    }
    return Timing::of(samples);
}

RunResult run(const std::string& variant, std::size_t groupWidth, double kernelNs) {
    RunResult made;
    made.conditions.device.name = "NVIDIA H100 80GB HBM3";
    made.conditions.image = {"/photos/coffee.jpg", {7918, 5376}, "1"};
    made.conditions.ran = {{"flip-h", {}, variant, WorkGroup::fixed(groupWidth)}};
    made.conditions.transfer = TransferMode::Pinned;
    made.conditions.date = std::chrono::sys_days(std::chrono::year(2026) / 3 / 14);
    made.state = ResultState::Measured;
    made.kernel = timing(kernelNs);
    made.uploadNs = 2.5e6;
    made.downloadNs = 2.5e6;
    made.floorNs = 91e3;
    made.bytes = 2 * made.conditions.image.shape.imageBytes();
    const auto end = static_cast<std::uint64_t>(2'540'000 + kernelNs);
    made.commands = {
        {Command::Kind::Upload, 0, "upload", 0, 9'000, 20'000, 2'520'000},
        {Command::Kind::Kernel, 0, "flip_h_" + variant, 60'000, 2'528'000, 2'540'000, end},
        {Command::Kind::Download, 0, "download", 140'000, end + 4'000, end + 10'000, end + 2'510'000}};
    return made;
}

RunResult cpuRun(const std::string& variant, double kernelNs) {
    RunResult made = run(variant, 1, kernelNs);
    made.conditions.device = {1, "pthread-skylake-avx512-AMD EPYC 9R14 96-Core Processor"};
    made.conditions.transfer = TransferMode::Pageable;
    made.kernel = timing(kernelNs, 0.2);
    made.floorNs = 9.5e6;
    return made;
}

std::vector<CompareChart::Bar> bars(const std::vector<RunResult>& runs) {
    std::vector<CompareChart::Bar> all;
    all.reserve(runs.size());
    for (const RunResult& one : runs) {
        all.push_back({one, QString::number(all.size())});
    }
    return all;
}

std::vector<CompareChart::Bar> sixBars() {
    return bars({run("naive", 32, 809e3), run("naive", 64, 408e3), run("naive", 128, 208e3),
                 run("naive", 256, 179e3), run("naive", 512, 181e3), run("vector", 256, 89.5e3)});
}

std::vector<CompareChart::Bar> sixtyBars() {
    std::vector<RunResult> runs;
    for (int i = 0; i < 60; ++i) {
        RunResult& added = runs.emplace_back(cpuRun("rows", 12e6 + 1.3e6 * (i * 37 % 60)));
        added.conditions.origin = {Origin::Kind::Imported, "laptop " + std::to_string(i / 2) + ".json"};
        if (i % 2 == 1) {
            added.conditions.device = {0, "Intel(R) Iris(R) Xe Graphics"};
        }
        added.floorNs = added.kernel.median * (0.5 + 0.07 * (i % 8));
    }
    return bars(runs);
}

Sweep sweep(std::size_t mostItems, double bestNs) {
    Sweep made{run("naive", 1, 1).conditions};
    made.conditions.ran[0].workGroup = {};
    for (std::size_t height = 1; height <= mostItems; height *= 2) {
        for (std::size_t width = 1; width <= mostItems; width *= 2) {
            made.cells.push_back(cell(width, height, mostItems, bestNs));
        }
    }
    made.driver.state = ResultState::Measured;
    made.driver.kernel = timing(bestNs * 1.5);
    return made;
}

SizeSeries sizes() {
    SizeSeries series{sweep().conditions};
    for (int side = 16; side <= 8192; side *= 2) {
        const double pixels = 1.0 * side * side;
        series.points.push_back(
            {{side, side}, timing(6e3 + pixels * 0.004), timing(30e3 + pixels * 0.15), timing(pixels * 0.9)});
    }
    return series;
}

std::map<QString, std::shared_ptr<const Chart>> gallery() {
    std::map<QString, std::shared_ptr<const Chart>> charts;
    const auto compare = [&](const char* name, std::vector<CompareChart::Bar> all,
                             CompareChart::Options options) {
        charts[name] = std::make_shared<CompareChart>(std::move(all), std::move(options));
    };
    std::vector<CompareChart::Bar> renamed = sixBars();
    renamed[1].name = QString("A name that goes on and on. ").repeated(9);
    compare("compare-empty", {}, {});
    compare("compare-1", bars({run("vector", 256, 60e3)}), {"0"});
    compare("compare-6", sixBars(), {"5", "3"});
    compare("compare-60", sixtyBars(), {"2"});
    compare("compare-long", renamed, {"5", "", Spacing::Logarithmic});
    compare("compare-mixed", mixedBars(), {"1", "0", Spacing::Logarithmic});
    compare("compare-transfers", transferBars(), {"1", "", Spacing::Linear, true});
    addSweeps(charts);

    SizeSeries half = sizes();
    for (std::size_t i = 3; i < half.points.size(); ++i) {
        half.points[i] = {half.points[i].shape};
    }
    charts["size"] = std::make_shared<SizeChart>(sizes());
    charts["size-half"] = std::make_shared<SizeChart>(half);
    charts["size-empty"] = std::make_shared<SizeChart>(SizeSeries());

    const RunResult one = run("vector", 256, 90e3);
    RunResult split = cpuRun("naive", 1e9);
    split.commands.clear();
    for (std::uint64_t start = 0; start < 40'000'000'000; start += 1'000'000'000) {
        split.commands.push_back({Command::Kind::Kernel, 0, "linear_naive", start, start + 9'000,
                                  start + 50'000, start + 990'000'000});
    }
    charts["timeline"] = std::make_shared<TimelineChart>(one);
    charts["timeline-40"] = std::make_shared<TimelineChart>(split);
    charts["timeline-empty"] = std::make_shared<TimelineChart>(RunResult());

    for (const int count : {1, 21, 201, 20'001}) {
        charts[QString("samples-%1").arg(count)] =
            std::make_shared<SamplesChart>(count > 21 ? timing(24e6, 0.3, count) : timing(179e3, 0.01, count),
                                           one.conditions, "naive · 256 × 1");
    }
    std::vector<RunResult> widths;
    for (const char* variant : {"naive", "vector"}) {
        for (const double radius : {1, 2, 3, 5, 8, 13, 23, 38, 64}) {
            RunResult& each = widths.emplace_back(
                run(variant, 256, 9e4 + radius * (*variant == 'n' ? 9 * radius : 1) * 2e3));
            each.conditions.ran[0].values["radius"] = radius;
            each.conditions.asked = each.conditions.ran;
        }
    }
    charts["curve"] =
        std::make_shared<CurveChart>(ValueCurve::among(bars(widths)).at(0), Spacing::Logarithmic);
    charts["curve-empty"] = std::make_shared<CurveChart>(ValueCurve());
    charts["samples-empty"] = std::make_shared<SamplesChart>(Timing(), Conditions(), QString());
    return charts;
}

std::vector<Scene::Label> labelsOf(const Scene& scene) {
    std::vector<Scene::Mark> marks = scene.marks;
    for (const Scene::Band& band : scene.bands) {
        marks.insert(marks.end(), band.marks.begin(), band.marks.end());
    }
    std::vector<Scene::Label> labels;
    for (const Scene::Mark& mark : marks) {
        if (const auto* label = std::get_if<Scene::Label>(&mark)) {
            labels.push_back(*label);
        }
    }
    return labels;
}

std::vector<QRectF> areasOf(const Scene& scene, const QColor& fill) {
    std::vector<QRectF> areas;
    for (const Scene::Mark& mark : scene.marks) {
        if (const auto* box = std::get_if<Scene::Box>(&mark); box && box->fill == fill) {
            areas.push_back(box->area);
        } else if (const auto* shape = std::get_if<Scene::Shape>(&mark); shape && shape->fill == fill) {
            areas.push_back(shape->path.boundingRect());
        }
    }
    return areas;
}

QStringList textsOf(const Scene& scene) {
    QStringList texts;
    for (const Scene::Label& label : labelsOf(scene)) {
        texts << label.text;
    }
    return texts;
}

} // namespace gridlens::examples
