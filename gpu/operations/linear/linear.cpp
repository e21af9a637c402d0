#include "gpu/operations/built_in.hpp"
#include "gpu/operations/framework/window_tile.hpp"
#include "gpu/operations/linear/plans.hpp"
#include "gpu/operations/linear/reference.hpp"

namespace gridlens::linear {
namespace {

std::string defaultVariant(const PlanContext& context) {
    // Floats cannot slide their sums, which is what makes vector fast above radius 1.
    const bool staged = context.device.type != DeviceType::Cpu && context.input.format.isFloat() &&
                        radiusOf(context) > 1 && canPlanLocal(context);
    return staged ? "local" : rowsOnCpuElseVector(context);
}

std::optional<Plan> planOnTile(const PlanContext& context) {
    if (radiusOf(context) > 1 || context.input.format.isFloat() || isWeighted(context)) {
        return std::nullopt;
    }
    return planWindowTile(context, {"linear", "linear/tile.cl"}, {.radius = 1, .forCpu = isOnCpu(context)});
}

std::vector<Values> furtherCases(const PixelFormat& format) {
    std::vector<Values> cases{{{"radius", 2.0}}, {{"radius", 19.0}}};
    if (format.hasAlpha()) {
        cases.push_back({{"alpha", "separate"}});
        cases.push_back({{"alpha", "separate"}, {"radius", 5.0}});
    }
    return cases;
}

} // namespace

Operation operation() {

    const Operation described{
        .name = "linear",
        .title = Message(GRIDLENS_TEXT("Linear (mean)")),
        .summary = Message(GRIDLENS_TEXT("The mean of the square window around each pixel.")),
        .parameters = {radiusParameter(largestRadius), alphaParameter()},
        .variants = {{"naive", naiveTitle(), planNaive},
                     {"block", Message(GRIDLENS_TEXT("Block: 8 × 6 pixels per work-item")), planBlock},
                     {"image", Message(GRIDLENS_TEXT("Image: read through a sampler")), planImage},
                     {"local", localTitle(), planLocal},
                     {"vector", vectorTitle(), planVector},
                     {"rows", rowsTitle(), planRows}},
        .defaultVariant = defaultVariant,

        .reference =
            [](const Task& task, const HostImage& input, HostImage& output, const Progress& progress) {
                linearReference(input, output, radiusOf(task), isWeighted(task), progress);
            },
        .furtherCases = furtherCases,
        .planOnTile = planOnTile,
    };
    return windowOperation(described, [](const Task& task) { return Radii{radiusOf(task), radiusOf(task)}; });
}

} // namespace gridlens::linear
