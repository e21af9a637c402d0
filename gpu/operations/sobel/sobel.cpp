#include "gpu/operations/built_in.hpp"
#include "gpu/operations/framework/double_rows.hpp"
#include "gpu/operations/framework/window_tile.hpp"

namespace gridlens::sobel {
namespace {

Plan planNaive(const PlanContext& context) {
    Plan plan = planNaiveWindows(context, "sobel", 1);
    plan.launches.front().arguments.pop_back(); // it takes no radius
    return plan;
}

Plan planTile(bool forCpu, const PlanContext& context) {
    return planWindowTile(context, {"sobel", "sobel/tile.cl"}, {.forCpu = forCpu});
}

void reference(const Task& /*task*/, const HostImage& input, HostImage& output, const Progress& progress) {
    const std::size_t next = input.shape().format.channels;
    DoubleRows rows(input, 1, 1);
    fillRows(output, progress, [&](int y, int z, DoubleRow& row) {
        const DoubleRow& above = rows.row(y - 1, z);
        const DoubleRow& level = rows.row(y, z);
        const DoubleRow& below = rows.row(y + 1, z);
        for (std::size_t i = 0; i < row.size(); ++i) {
            const auto rise = [&](const DoubleRow& each) { return each[i + 2 * next] - each[i]; };
            const auto sum = [&](const DoubleRow& each) {
                return each[i] + 2 * each[i + next] + each[i + 2 * next];
            };
            const double across = rise(above) + 2 * rise(level) + rise(below);
            const double down = sum(below) - sum(above);
            row[i] = next == 4 && i % 4 == 3 ? level[i + next] : std::sqrt(across * across + down * down);
        }
    });
}

} // namespace

Operation operation() {
    const Operation described{
        .name = "sobel",
        .title = Message(GRIDLENS_TEXT("Sobel edges")),
        .summary = Message(GRIDLENS_TEXT("How steeply the values change at each pixel.")),
        .variants = {{"naive", naiveTitle(), planNaive},
                     {"local", localTitle(), std::bind_front(planTile, false)},
                     {"rows", rowsTitle(), std::bind_front(planTile, true)}},
        .defaultVariant = tileVariantOrNaive,
        .reference = reference,
        .integerTolerance = always(1),
        .replacesValues = true,
        .planOnTile = [](const PlanContext& context) { return planTile(isOnCpu(context), context); },
    };
    return windowOperation(described, always(Radii{1, 1}));
}

} // namespace gridlens::sobel
