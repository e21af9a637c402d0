#include "gpu/operations/built_in.hpp"
#include "gpu/operations/framework/double_rows.hpp"
#include "gpu/operations/framework/shared_parameters.hpp"
#include "gpu/operations/rank/selection_network.hpp"

namespace gridlens::median {
namespace {

constexpr int largestRadius = 7;
constexpr int largestNetworkRadius = 3;

Plan planNaive(const PlanContext& context) {
    Plan plan = planNaiveWindows(context, "median", context.integer("radius"));
    plan.launches.front().readsPerItem *= 8;
    return plan;
}

Plan planTile(bool forCpu, const PlanContext& context) {
    const int radius = context.integer("radius");
    const std::size_t taps = squareOfRadius(context).taps();
    if (radius <= largestNetworkRadius) {
        return planSelectionNetwork(context, "median", radius, static_cast<int>(taps / 2), forCpu);
    }
    const PixelFormat format = context.input.format;
    KernelCall call{.arguments = {intArgument("radius", radius)}, .reads = static_cast<double>(taps)};
    WindowTile tile{.radius = largestRadius, .forCpu = forCpu, .stagesKeys = true};
    if (format.type == SampleType::U8) {
        const std::size_t gpuSlots = context.device.localMemoryBytes >= 48 << 10 ? 128 : 64;
        const std::size_t slots = forCpu ? 1 : gpuSlots;
        call.kernel = kernelOf("median", "histogram", {define("SLOTS", slots)});
        call.group.gpu = {slots, 1, 1};
        tile.size = {128, 64};
        tile.spareBytes = slots * 256;
    } else {
        call.kernel =
            kernelOf("median", "search", {define("LANES", forCpu ? chunkBytes / format.sampleBytes() : 1)});
        call.reads *= 8;
    }
    return planOwnWindowTile(context, call, tile);
}

void reference(const Task& task, const HostImage& input, HostImage& output, const Progress& progress) {
    const int radius = task.integer("radius");
    const std::size_t side = 2 * radius + 1;
    const std::size_t channels = input.shape().format.channels;
    DoubleRows rows(input, radius, radius);
    DoubleRow window(side * side);
    std::vector<const double*> starts(side);
    fillRows(output, progress, [&](int y, int z, DoubleRow& row) {
        for (int dy = -radius; dy <= radius; ++dy) {
            starts[dy + radius] = rows.row(y + dy, z).data();
        }
        for (std::size_t i = 0; i < row.size(); ++i) {
            auto next = window.begin();
            for (const double* start : starts) {
                for (std::size_t dx = 0; dx < side; ++dx) {
                    *next++ = start[i + dx * channels];
                }
            }
            const auto middle = window.begin() + std::ssize(window) / 2;
            std::ranges::nth_element(window, middle, [](double a, double b) { return isLesser(a, b); });
            row[i] = withPlainNan(*middle);
        }
    });
}

/// Each radius of a network needs a build of its own, so each format tries one of them, and one larger
/// radius.
std::vector<Values> otherRadii(const PixelFormat& format) {
    const int turn = format.channels + static_cast<int>(format.type);
    return {{{"radius", 2.0 + turn % 2}}, {{"radius", 4.0 + turn % 4}}};
}

} // namespace

Operation operation() {
    const Operation described{
        .name = "median",
        .title = Message(GRIDLENS_TEXT("Median")),
        .summary = Message(GRIDLENS_TEXT(
            "The middle value of the window around each pixel. It removes specks and keeps edges.")),
        .parameters = {radiusParameter(largestRadius)},
        .variants = {{"naive", naiveTitle(), planNaive},
                     {"local", localTitle(), std::bind_front(planTile, false)},
                     {"rows", rowsTitle(), std::bind_front(planTile, true)}},
        .defaultVariant = tileVariantOrNaive,
        .reference = reference,
        .furtherCases = otherRadii,
        .planOnTile = [](const PlanContext& context) { return planTile(isOnCpu(context), context); },
    };
    Operation made = windowOperation(described, squareOfRadius);
    made.floatTolerance = always(0.0);
    return made;
}

} // namespace gridlens::median
