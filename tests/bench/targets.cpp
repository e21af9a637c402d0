#include "tests/bench/targets.hpp"

#include "gpu/operations/catalog.hpp"
#include "gpu/operations/step_text.hpp"

#include <algorithm>
#include <cmath>

namespace gridlens::bench {

const char* const targetRules =
    "The targets for `auto` are those of an H100 on any GPU, and those of PoCL on any CPU. It must also beat "
    "the best peer, or tie with one that is within 5% of the floor. Under 4 megapixels, the time of an empty "
    "launch is added to both limits.";

namespace {

constexpr double smallImagePixels = 4e6;
constexpr double atTheFloor = 1.05;

struct Target {
    const char* step;
    std::optional<double> gpuRgb8;
    std::optional<double> gpuIntegers;
    std::optional<double> gpuFloats;
    std::optional<double> cpuRgb8;
    bool anyValues = false;  ///< it holds for the operation, whatever the step's values
    double microseconds = 0; ///< on 7918 × 5376 rgb8, where it takes the place of gpuRgb8 if it is less
};

constexpr std::array targets{
    Target{"copy", 1.03, 1.10, 1.10, 1.3},
    Target{"flip-v", 1.03, 1.10, 1.10, 1.3},
    Target{"gain", 1.03, 1.10, 1.10, 1.3},
    Target{"flip-h", 1.05, 1.15, 1.15, 1.6},
    Target{"flip-hv", 1.05, 1.15, 1.15, 1.6},
    Target{"transpose", 1.15, 1.30, 1.30, 4},
    Target{"linear:radius=1,alpha=separate", 1.15, 1.30, 1.30, 2.5},
    Target{"linear:radius=7,alpha=separate", 2, 3, 3, 5, false, 125},
    Target{"linear:radius=64,alpha=separate", 4, 5, std::nullopt, 7, false, 200},
    Target{.step = "add", .gpuRgb8 = 1.10, .anyValues = true},
    Target{.step = "convert", .gpuRgb8 = 1.10, .anyValues = true},
    Target{.step = "crop", .gpuRgb8 = 1.10, .anyValues = true},
    Target{.step = "levels", .gpuRgb8 = 1.10, .anyValues = true},
    Target{.step = "combine", .gpuRgb8 = 1.10, .anyValues = true},
    Target{.step = "threshold:level=100", .gpuRgb8 = 1.10},
    Target{.step = "gaussian:sigma=2,alpha=separate", .microseconds = 220},
    Target{.step = "gaussian:sigma=10,alpha=separate", .microseconds = 700},
    Target{.step = "unsharp", .microseconds = 250},
    Target{.step = "convolve", .microseconds = 115},
    Target{.step = "sobel", .microseconds = 140},
    Target{.step = "median", .microseconds = 200},
    Target{.step = "median:radius=2", .microseconds = 700},
    Target{.step = "median:radius=3", .microseconds = 2200},
    Target{.step = "median:radius=7", .microseconds = 15000},
    Target{.step = "erode", .microseconds = 110},
    Target{.step = "dilate", .microseconds = 110},
    Target{.step = "erode", .anyValues = true, .microseconds = 300},
    Target{.step = "dilate", .anyValues = true, .microseconds = 300},
    Target{.step = "bilateral", .microseconds = 2000},
    Target{.step = "resize:width=1920,filter=area", .microseconds = 90},
    Target{.step = "resize:width=1920", .microseconds = 180},
    Target{.step = "rotate:angle=10", .microseconds = 220},
};

/// With the defaults, and without what has no effect on this image.
Values effectiveValues(const Step& step, const ImageShape& input) {
    const Operation& operation = findOperation(step.operation);
    Values values = operation.task(step.values, input).values;
    std::erase_if(values, [&](const auto& value) {
        return operation.parameter(value.first).needsAlpha && !input.format.hasAlpha();
    });
    return values;
}

bool holdsAgainst(const Timing& own, const Timing& peer, const Timing& floor, double allowanceNs) {
    return own.median < peer.median + allowanceNs ||
           (peer.median <= atTheFloor * floor.median && own.tiedWith(peer));
}

} // namespace

Verdict judge(const StepResult& result, DeviceType device) {
    const ImageShape& input = result.input;
    const auto* row = std::ranges::find_if(targets, [&](const Target& target) {
        const Step step = parseStep(target.step);
        return step.operation == result.step.operation &&
               (target.anyValues || effectiveValues(step, input) == effectiveValues(result.step, input));
    });
    const Entry* own = result.automatic();
    const bool rgb8 = input.format == parsePixelFormat("rgb8");
    const bool gpu = device == DeviceType::Gpu;
    const bool hasColumn = gpu || (device == DeviceType::Cpu && rgb8);
    if (row == targets.end() || own == nullptr || !hasColumn) {
        return {};
    }
    Verdict verdict{input.format.isFloat() ? row->gpuFloats : row->gpuIntegers};
    if (rgb8) {
        verdict.target = gpu ? row->gpuRgb8 : row->cpuRgb8;
    }
    if (gpu && row->microseconds > 0 && input == ImageShape{7918, 5376}) {
        verdict.target =
            std::min(verdict.target.value_or(INFINITY), row->microseconds * 1e3 / result.floor.median);
    }
    const bool small = static_cast<double>(input.width) * input.height * input.depth < smallImagePixels;
    const double allowanceNs = small ? result.emptyLaunchNs : 0;
    const bool counts = own->state == Entry::State::Right;
    const Entry* peer = result.bestPeer();
    verdict.missesFloor =
        verdict.target && (!counts || own->time.median > *verdict.target * result.floor.median + allowanceNs);
    verdict.missesPeer =
        peer != nullptr && (!counts || !holdsAgainst(own->time, peer->time, result.floor, allowanceNs));
    return verdict;
}

} // namespace gridlens::bench
