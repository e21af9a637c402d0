// gaussian and unsharp.
#include "gpu/operations/gaussian/gaussian.hpp"

#include "gpu/operations/built_in.hpp"
#include "gpu/operations/framework/double_rows.hpp"
#include "gpu/operations/framework/shared_parameters.hpp"
#include "gpu/operations/gaussian/blur_plans.hpp"

#include <numeric>

namespace gridlens::gaussian {
namespace {

/// The weights along z; just one if the step leaves the slices apart.
std::vector<double> zWeightsOf(const Task& task) {
    const bool blurs = task.values.contains("sigma_z") && task.whole().input.along(Axis::Depth).size > 1;
    return gaussianWeights(blurs ? task.number("sigma_z") : 0);
}

/// The context of the blur within the slices. After a pass along z, that works on floats.
PlanContext withinSlices(PlanContext context) {
    if (zWeightsOf(context).size() > 1) {
        context.output.format.type = context.input.format.type = SampleType::F32;
        context.values["alpha"] = "separate";
    }
    return context;
}

Plan planWithZ(const Variant& blur, const PlanContext& context) {
    const std::vector<double> weights = zWeightsOf(context);
    const PlanContext floats = withinSlices(context);
    Plan plan = blur.plan(floats);
    if (weights.size() == 1) {
        return plan;
    }
    const Buffer before = scratchBuffer("along z", floats.input.storageBytes());
    const Buffer after = scratchBuffer("blurred", floats.input.storageBytes());
    plan.launches.front().arguments.at(0).value = before;
    plan.launches.back().arguments.at(1).value = after;
    std::ranges::for_each(plan.launches, [](Launch& launch) { launch.accesses = nullptr; });
    const auto callOf = [&](const char* file, const ImageShape& from, const PlanContext& to) {
        return KernelCall{.kernel = kernelOf("gaussian", file, formatDefines(floats.input.format),
                                             {"STORED=" + sampleTypeName(context.input.format.type),
                                              define("PREMULTIPLIES", isWeighted(context))}),
                          .item = onePixel(to),
                          .arguments = {shapeArgument("from", from), shapeArgument("to", to.output)}};
    };
    const AxisSpan axis = context.whole().input.along(Axis::Depth);
    KernelCall first = callOf("along-z", context.input, floats);
    first.target.value = before;
    first.reads = static_cast<double>(weights.size());
    first.arguments.insert(first.arguments.end(),
                           {{"z_weights", floatTable({weights.begin(), weights.end()})},
                            intArgument("radius", weights.size() / 2),
                            intArgument("planes", axis.size),
                            intArgument("stride", axis.stride),
                            intArgument("first", context.source().z)});
    KernelCall last = callOf("from-floats", floats.input, context);
    last.source.value = after;
    plan.launches.insert(plan.launches.begin(), gridLaunch(floats, first));
    plan.launches.push_back(gridLaunch(context, last));
    plan.launches.front().bytes = plan.launches.back().bytes =
        context.input.imageBytes() + floats.input.imageBytes();
    return plan;
}

/// Calls `finish(y, z, row)` with each blurred row before it is stored.
void blur(const Task& task, const HostImage& input, HostImage& output, const Progress& progress,
          const std::function<void(int, int, DoubleRow&)>& finish) {
    const std::vector<double> weights = gaussianWeights(task.number("sigma"));
    const std::vector<double> zWeights = zWeightsOf(task);
    const AxisSpan axis = task.whole().input.along(Axis::Depth);
    const int radius = radiiOf(task).x;
    const int zRadius = static_cast<int>(zWeights.size() / 2);
    const std::size_t channels = input.shape().format.channels;
    std::vector<DoubleRows> slices(zWeights.size(), DoubleRows(input, radius, radius, isWeighted(task)));
    DoubleRow columns;
    fillRows(output, progress, [&](int y, int z, DoubleRow& sums) {
        columns.assign(sums.size() + 2 * channels * radius, 0);
        const int plane = axis.planeOf(task.source().z + z);
        for (int dz = -zRadius; dz <= zRadius; ++dz) {
            const int slice = z + (std::clamp(plane + dz, 0, axis.size - 1) - plane) * axis.stride;
            for (int dy = -radius; dy <= radius; ++dy) {
                addWeighed(columns, zWeights[zRadius + dz] * weights[radius + dy],
                           slices[zRadius + dz].row(y + dy, std::clamp(slice, 0, input.shape().depth - 1)));
            }
        }
        for (std::size_t tap = 0; tap < weights.size(); ++tap) {
            addWeighed(sums, weights[tap], columns, tap * channels);
        }
        if (isWeighted(task)) {
            unpremultiply(sums);
        }
        finish(y, z, sums);
    });
}

void sharpen(const Task& task, const HostImage& input, HostImage& output, const Progress& progress) {
    DoubleRows rows(input);
    blur(task, input, output, progress, [&, amount = task.number("amount")](int y, int z, DoubleRow& row) {
        const DoubleRow& own = rows.row(y, z);
        for (std::size_t i = 0; i < row.size(); ++i) {
            row[i] =
                input.shape().format.hasAlpha() && i % 4 == 3 ? own[i] : own[i] + amount * (own[i] - row[i]);
        }
    });
}

/// Further cases to verify. With the default radius of 6, their radii leave every remainder modulo 4.
std::vector<Values> otherSigmas(const PixelFormat& format) {
    std::vector<Values> cases{{{"sigma", format.channels == 3 ? 3.6 : 0.3}}};
    if (format.hasAlpha()) {
        cases.push_back({{"alpha", "separate"}, {"sigma", 1.3}});
    }
    if (format.channels == std::array{4, 1, 3}.at(static_cast<std::size_t>(format.type))) {
        cases.push_back({{"sigma", 0.6}, {"sigma_z", 0.8}});
    }
    return cases;
}

} // namespace

int radiusOfSigma(double sigma) {
    return static_cast<int>(std::ceil(3 * sigma));
}

std::vector<double> gaussianWeights(double sigma) {
    std::vector<double> weights;
    for (int distance = -radiusOfSigma(sigma); distance <= radiusOfSigma(sigma); ++distance) {
        weights.push_back(distance == 0 ? 1 : std::exp(-distance * distance / (2 * sigma * sigma)));
    }
    const double sum = std::accumulate(weights.begin(), weights.end(), 0.0);
    for (double& weight : weights) {
        weight /= sum;
    }
    return weights;
}

Operation operation() {
    const Operation described{
        .name = "gaussian",
        .title = Message(GRIDLENS_TEXT("Gaussian blur")),
        .summary = Message(GRIDLENS_TEXT("A mean around each pixel, in which nearer pixels weigh more.")),
        .parameters = {sigmaParameter(largestSigma),
                       {.name = "sigma_z",
                        .title = Message(GRIDLENS_TEXT("Sigma along z")),
                        .defaultValue = 0.0,
                        .allowed = {0, largestSigma},
                        .usual = {0, 10},
                        .needsStack = true,
                        .setsWork = true},
                       alphaParameter()},
        .variants = blurVariants(false),
        .defaultVariant =
            [](const PlanContext& context) { return defaultBlurVariant(withinSlices(context)); },
        .reference =
            [](const Task& task, const HostImage& input, HostImage& output, const Progress& progress) {
                blur(task, input, output, progress, [](int, int, DoubleRow&) {});
            },
        .integerTolerance = always(1),
        .furtherCases = otherSigmas,
    };
    Operation made = windowOperation(described, radiiOf);
    for (Variant& variant : made.variants) {
        variant.plan = std::bind_front(planWithZ, variant);
    }
    made.sourceRegion = [inSlice = made.sourceRegion](const Task& task, const Region& region) {
        const std::int64_t reach = std::ssize(zWeightsOf(task)) / 2 * task.input.along(Axis::Depth).stride;
        Region source = inSlice(task, region);
        source.z = static_cast<int>(std::max<std::int64_t>(region.z - reach, 0));
        source.depth =
            static_cast<int>(std::min<std::int64_t>(region.z + region.depth + reach, task.input.depth)) -
            source.z;
        return source;
    };
    return made;
}

} // namespace gridlens::gaussian

gridlens::Operation gridlens::unsharp::operation() {
    using namespace gaussian;
    const Operation described{
        .name = "unsharp",
        .title = Message(GRIDLENS_TEXT("Unsharp mask")),
        .summary = Message(GRIDLENS_TEXT("Sharpens, by adding what a Gaussian blur would take away.")),
        .parameters =
            {sigmaParameter(largestSigma),
             {"amount", Message(GRIDLENS_TEXT("Amount")), Parameter::Kind::Number, 1.0, {0, 10}, {0, 5}}},
        .variants = blurVariants(true),
        .defaultVariant = defaultBlurVariant,
        .reference = sharpen,
        .integerTolerance = always(1),
        .furtherCases = always(std::vector<Values>{{{"sigma", 0.7}, {"amount", 3.5}}}),
    };
    Operation made = windowOperation(described, radiiOf);
    made.floatTolerance = [ofBlur = made.floatTolerance](const Task& task) {
        return (1 + task.number("amount")) * ofBlur(task);
    };
    return made;
}
