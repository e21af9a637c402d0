#include "tests/bench/peers/npp/npp_calls.hpp"

#include "gpu/operations/convolve/weight_matrix.hpp"
#include "gpu/operations/gaussian/gaussian.hpp"

#include <nppi.h>

#include <algorithm>
#include <cmath>
#include <numbers>
#include <tuple>

namespace gridlens::bench {
namespace {

// NPP has a C function for each sample type and number of channels. A family holds all nine.
#define NPP_CHANNELS(stem, end) std::tuple(&stem##_C1R##end, &stem##_C3R##end, &stem##_C4R##end)
#define NPP_FAMILY(stem, integerEnd)                                                                         \
    std::tuple(NPP_CHANNELS(stem##_8u, integerEnd), NPP_CHANNELS(stem##_16u, integerEnd),                    \
               NPP_CHANNELS(stem##_32f, _Ctx))

// Those that take float weights whatever the samples are.
#define NPP_FLOAT_WEIGHTS(stem)                                                                              \
    std::tuple(NPP_CHANNELS(stem##32f_8u, _Ctx), NPP_CHANNELS(stem##32f_16u, _Ctx),                          \
               NPP_CHANNELS(stem##_32f, _Ctx))
#define NPP_TO_GRAY(type)                                                                                    \
    std::tuple(nullptr, &nppiRGBToGray_##type##_C3C1R_Ctx, &nppiRGBToGray_##type##_AC4C1R_Ctx)

/// NPP takes its weights backwards.
template <typename Weight>
HostImage reversedWeights(const std::vector<double>& weights) {
    HostImage row({static_cast<int>(weights.size() * sizeof(Weight)), 1, 1, {1, SampleType::U8}});
    std::transform(weights.rbegin(), weights.rend(), row.writableRow<Weight>(0),
                   [](double weight) { return static_cast<Weight>(weight); });
    return row;
}

template <typename Sample, int Channels>
class Calls {
public:
    static std::vector<NppCall> of(const PeerTask& task) {
        const std::map<std::string, NppiAxis> axes{
            {"flip-v", NPP_HORIZONTAL_AXIS}, {"flip-h", NPP_VERTICAL_AXIS}, {"flip-hv", NPP_BOTH_AXIS}};
        if (const auto axis = axes.find(task.operation); axis != axes.end()) {
            return {plain("nppiMirror", pick(NPP_FAMILY(nppiMirror, _Ctx)), axis->second)};
        }
        if (task.operation == "copy") {
            return {plain("nppiCopy", pick(NPP_FAMILY(nppiCopy, _Ctx)))};
        }
        if (task.operation == "transpose") {
            return {plain("nppiTranspose", pick(NPP_FAMILY(nppiTranspose, _Ctx)))};
        }
        if (isPlain(task, "linear")) {
            return boxFilters(task);
        }
        if (isPlain(task, "add")) {
            return {add(task)};
        }
        if (isPlain(task, "gaussian")) {
            return gaussians(task);
        }
        if (isPlain(task, "convolve") && task.number("offset") == 0) {
            return convolutions(task);
        }
        if (task.operation == "erode" || task.operation == "dilate") {
            return {extreme(task)};
        }
        if (task.operation == "median") {
            return {median(task)};
        }
        if (task.operation == "resize" && !task.input.format.hasAlpha()) {
            return {resize(task)};
        }
        if (task.operation == "rotate" && !task.input.format.hasAlpha()) {
            return {rotate(task)};
        }
        if constexpr (Channels > 1) {
            if (makesGray(task)) {
                return {plain("nppiRGBToGray",
                              pick(std::tuple(NPP_TO_GRAY(8u), NPP_TO_GRAY(16u), NPP_TO_GRAY(32f))))};
            }
        }
        return task.operation == "gain" ? gain(task) : std::vector<NppCall>{};
    }

private:
    static constexpr std::size_t medianScratchBytes = std::size_t{2} << 30;
    static constexpr bool isFloat = std::is_same_v<Sample, Npp32f>;
    static constexpr std::size_t typeIndex = sizeof(Sample) / 2;

    static auto pick(const auto& family) {
        return std::get < Channels == 1 ? 0 : Channels - 2 > (std::get<typeIndex>(family));
    }

    static std::string nameOf(const std::string& stem) {
        return stem + std::array{"_8u_C", "_16u_C", "_32f_C"}[typeIndex] + std::to_string(Channels) + "R";
    }

    static const Sample* source(const NppImages& on) { return static_cast<const Sample*>(on.source); }
    static Sample* target(const NppImages& on) { return static_cast<Sample*>(on.target); }

    static NppCall plain(const std::string& stem, auto function, auto... more) {
        return {nameOf(stem), [=](const NppImages& on) {
                    return function(source(on), on.sourcePitch, target(on), on.targetPitch, on.size, more...,
                                    on.context);
                }};
    }

    /// Calls a filter that repeats the edges. `window` is what it takes before the kind of border.
    static NppStatus filterWith(auto function, const NppImages& on, auto... window) {
        return function(source(on), on.sourcePitch, on.size, {0, 0}, target(on), on.targetPitch, on.size,
                        window..., NPP_BORDER_REPLICATE, on.context);
    }

    static const Npp32f* floatWeights(const NppImages& on) { return static_cast<const Npp32f*>(on.extra); }

    static NppCall add(const PeerTask& task) {
        const auto sum = [](const NppImages& on, auto... scale) {
            return pick(NPP_FAMILY(nppiAdd, Sfs_Ctx))(
                source(on), on.sourcePitch, static_cast<const Sample*>(on.extra), on.extraPitch, target(on),
                on.targetPitch, on.size, scale..., on.context);
        };
        if constexpr (isFloat) {
            return {nameOf("nppiAdd"), sum, 0, task.image("image")};
        } else {
            return {nameOf("nppiAdd") + "Sfs", [=](const NppImages& on) { return sum(on, 0); }, 0,
                    task.image("image")};
        }
    }

    static NppCall extreme(const PeerTask& task) {
        const bool erodes = task.operation == "erode";
        const auto function = erodes ? pick(NPP_FAMILY(nppiFilterMinBorder, _Ctx))
                                     : pick(NPP_FAMILY(nppiFilterMaxBorder, _Ctx));
        return {nameOf(erodes ? "nppiFilterMinBorder" : "nppiFilterMaxBorder"),
                [=, radius = task.integer("radius")](const NppImages& on) {
                    return filterWith(function, on, NppiSize{2 * radius + 1, 2 * radius + 1},
                                      NppiPoint{radius, radius});
                }};
    }

    static NppCall median(const PeerTask& task) {
        const int radius = task.integer("radius");
        const NppiSize window{2 * radius + 1, 2 * radius + 1};
        const auto filter = [=](const NppImages& on) {
            Npp32u wanted = 0;
            pick(NPP_FAMILY(nppiFilterMedianBorderGetBufferSize, _Ctx))(on.size, window, &wanted,
                                                                        NPP_BORDER_REPLICATE, on.context);
            return wanted > medianScratchBytes
                       ? NPP_NOT_SUPPORTED_MODE_ERROR
                       : filterWith(pick(NPP_FAMILY(nppiFilterMedianBorder, _Ctx)), on, window,
                                    NppiPoint{radius, radius}, static_cast<Npp8u*>(on.scratch));
        };
        return {nameOf("nppiFilterMedianBorder"), filter, medianScratchBytes};
    }

    /// The result's size. It is lower while only a strip of the input is timed.
    static NppiRect resultFor(const PeerTask& task, const NppImages& on) {
        return {0, 0, task.output.width,
                std::max(static_cast<int>(1LL * task.output.height * on.size.height / task.input.height), 1)};
    }

    static NppCall resize(const PeerTask& task) {
        const std::map<std::string, int> kinds{{"lanczos", NPPI_INTER_LANCZOS},
                                               {"area", NPPI_INTER_SUPER},
                                               {"bilinear", NPPI_INTER_LINEAR},
                                               {"nearest", NPPI_INTER_NN}};
        return {nameOf("nppiResize"), [task, kind = kinds.at(task.choice("filter"))](const NppImages& on) {
                    const NppiRect to = resultFor(task, on);
                    return pick(NPP_FAMILY(nppiResize, _Ctx))(
                        source(on), on.sourcePitch, on.size, {0, 0, on.size.width, on.size.height},
                        target(on), on.targetPitch, {to.width, to.height}, to, kind, on.context);
                }};
    }

    static NppCall rotate(const PeerTask& task) {
        const double angle = task.number("angle") * std::numbers::pi / 180;
        const double x = (task.input.width - 1) / 2.0;
        const double y = (task.input.height - 1) / 2.0;
        const double shiftX = (task.output.width - 1) / 2.0 - (std::cos(angle) * x - std::sin(angle) * y);
        const double shiftY = (task.output.height - 1) / 2.0 - (std::sin(angle) * x + std::cos(angle) * y);
        return {nameOf("nppiRotate"), [=](const NppImages& on) {
                    return pick(NPP_FAMILY(nppiRotate, _Ctx))(
                        source(on), on.size, on.sourcePitch, {0, 0, on.size.width, on.size.height},
                        target(on), on.targetPitch, resultFor(task, on), -task.number("angle"), shiftX,
                        shiftY, NPPI_INTER_LINEAR, on.context);
                }};
    }

    static std::vector<NppCall> gaussians(const PeerTask& task) {
        const std::vector<double> bell = gaussian::gaussianWeights(task.number("sigma"));
        const int taps = static_cast<int>(bell.size());
        const auto whole = [taps](const NppImages& on) {
            return filterWith(pick(NPP_FAMILY(nppiFilterGaussAdvancedBorder, _Ctx)), on, taps,
                              floatWeights(on));
        };
        const auto inTwoPasses = [taps,
                                  pitch = static_cast<int>(task.input.pitchBytes())](const NppImages& on) {
            NppImages first = on;
            NppImages second = on;
            second.source = first.target = on.scratch;
            second.sourcePitch = first.targetPitch = pitch;
            const NppStatus status = filterWith(pick(NPP_FLOAT_WEIGHTS(nppiFilterRowBorder)), first,
                                                floatWeights(on), taps, taps / 2);
            return std::min(status, filterWith(pick(NPP_FLOAT_WEIGHTS(nppiFilterColumnBorder)), second,
                                               floatWeights(on), taps, taps / 2));
        };
        const HostImage weights = reversedWeights<Npp32f>(bell);
        return {{nameOf("nppiFilterGaussAdvancedBorder"), whole, 0, weights},
                {nameOf("nppiFilterRowBorder") + ", then Column", inTwoPasses, task.input.storageBytes(),
                 weights}};
    }

    static std::vector<NppCall> convolutions(const PeerTask& task) {
        const WeightMatrix matrix = WeightMatrix::of(task.values);
        const NppiSize size{matrix.width, matrix.height};
        const NppiPoint anchor{matrix.radiusX(), matrix.radiusY()};
        const auto inFloats = [=](const NppImages& on) {
            return filterWith(pick(NPP_FLOAT_WEIGHTS(nppiFilterBorder)), on, floatWeights(on), size, anchor);
        };
        std::vector<NppCall> calls{{nameOf(isFloat ? "nppiFilterBorder" : "nppiFilterBorder32f"), inFloats, 0,
                                    reversedWeights<Npp32f>(matrix.weights)}};
        if constexpr (!isFloat) {
            const auto inIntegers = [=](const NppImages& on) {
                return filterWith(pick(NPP_FAMILY(nppiFilterBorder, _Ctx)), on,
                                  static_cast<const Npp32s*>(on.extra), size, anchor, 1);
            };
            if (std::ranges::all_of(matrix.weights,
                                    [](double weight) { return weight == std::floor(weight); })) {
                calls.push_back(
                    {nameOf("nppiFilterBorder"), inIntegers, 0, reversedWeights<Npp32s>(matrix.weights)});
            }
        }
        return calls;
    }

    static std::vector<NppCall> boxFilters(const PeerTask& task) {
        const int radius = static_cast<int>(task.number("radius"));
        const auto filter = [radius](auto function, const NppImages& on, auto... scratch) {
            return function(source(on), on.sourcePitch, on.size, {0, 0}, target(on), on.targetPitch, on.size,
                            {2 * radius + 1, 2 * radius + 1}, {radius, radius}, NPP_BORDER_REPLICATE,
                            scratch..., on.context);
        };
        std::vector<NppCall> calls{{nameOf("nppiFilterBoxBorder"), [=](const NppImages& on) {
                                        return filter(pick(NPP_FAMILY(nppiFilterBoxBorder, _Ctx)), on);
                                    }}};
        // The one for large windows gives the size of its buffer as an int, which a huge image overflows.
        int scratchBytes = 0;
        const NppiSize size{task.input.width, task.input.height};
        if (nppiFilterBoxBorderAdvancedGetDeviceBufferSize(size, Channels, &scratchBytes) == NPP_SUCCESS &&
            scratchBytes / 4 / Channels / size.width >= size.height) {
            calls.push_back({nameOf("nppiFilterBoxBorderAdvanced"),
                             [=](const NppImages& on) {
                                 return filter(pick(NPP_FAMILY(nppiFilterBoxBorderAdvanced, _Ctx)), on,
                                               static_cast<Npp8u*>(on.scratch));
                             },
                             static_cast<std::size_t>(scratchBytes)});
        }
        return calls;
    }

    /// Integers are multiplied by a whole number and then halved `shift` times: 1.5 is 3 and one halving.
    static std::vector<NppCall> gain(const PeerTask& task) {
        double factor = task.number("factor");
        int shift = 0;
        for (; !isFloat && shift < 7 && factor != std::floor(factor); ++shift) {
            factor *= 2;
        }
        const bool fits = isFloat || (factor == std::floor(factor) && factor >= 0 && factor <= 255);
        if (!fits || task.number("offset") != 0 || task.output != task.input) {
            return {};
        }
        const auto colour = static_cast<Sample>(factor);
        // The functions that skip alpha leave it unwritten, so it is multiplied by one.
        const std::array factors{colour, colour, colour, static_cast<Sample>(1 << shift)};
        const auto multiply = [=](const NppImages& on, auto... scale) {
            const std::tuple constants(colour, factors.data());
            return pick(NPP_FAMILY(nppiMulC, Sfs_Ctx))(
                source(on), on.sourcePitch, std::get < Channels == 1 ? 0 : 1 > (constants), target(on),
                on.targetPitch, on.size, scale..., on.context);
        };
        if constexpr (isFloat) {
            return {{nameOf("nppiMulC"), multiply}};
        } else {
            return {{nameOf("nppiMulC") + "Sfs", [=](const NppImages& on) { return multiply(on, shift); }}};
        }
    }
};

template <typename Sample>
std::vector<NppCall> callsFor(const PeerTask& task) {
    const int channels = task.input.format.channels;
    if (channels != 3) {
        return channels == 1 ? Calls<Sample, 1>::of(task) : Calls<Sample, 4>::of(task);
    }
    std::vector<NppCall> calls = Calls<Sample, 3>::of(task);
    // Where a row's samples stay in order, RGB can pass as gray of three times the width, which may be
    // faster.
    if (task.operation == "copy" || task.operation == "flip-v" || task.operation == "gain" ||
        task.operation == "add") {
        for (NppCall gray : Calls<Sample, 1>::of(task)) {
            gray.run = [run = gray.run](NppImages on) {
                on.size.width *= 3;
                return run(on);
            };
            calls.push_back(gray);
        }
    }
    return calls;
}

} // namespace

std::vector<NppCall> nppCalls(const PeerTask& task) {
    return withSampleType(task.input.format.type,
                          [&]<typename Sample>(Sample) { return callsFor<Sample>(task); });
}

} // namespace gridlens::bench
