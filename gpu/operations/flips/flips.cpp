// flip-h, flip-v and flip-hv.
#include "gpu/operations/built_in.hpp"
#include "gpu/operations/framework/move.hpp"

namespace gridlens::flips {
namespace {

struct Mirror {
    const char* operation;
    bool leftToRight;
    bool topToBottom;

    std::pair<int, int> operator()(const ImageShape& input, int x, int y) const {
        return {leftToRight ? input.width - 1 - x : x, topToBottom ? input.height - 1 - y : y};
    }
    KernelCall call(const PlanContext& context, const std::string& variant) const {
        return pixelMove(context, operation, variant, *this);
    }
};

constexpr Mirror across{"flip-h", true, false};
constexpr Mirror down{"flip-v", false, true};
constexpr Mirror bothWays{"flip-hv", true, true};

Plan planNaive(Mirror mirror, const PlanContext& context) {
    return {.launches = {gridLaunch(context, mirror.call(context, "naive"))}};
}

Plan planFlat(Mirror mirror, const PlanContext& context) {
    const ImageShape& shape = context.input;
    Launch launch = lineLaunch(context, mirror.call(context, "flat"), shape.width,
                               static_cast<std::size_t>(shape.height) * shape.depth);
    launch.arguments.push_back({"items_per_row", static_cast<std::uint32_t>(launch.grid[0])});
    return {.launches = {launch}};
}

Plan planTwoPass(const PlanContext& context) {
    KernelCall first = across.call(context, "naive");
    KernelCall second = down.call(context, "naive");
    first.target.value = second.source.value = scratchBuffer("scratch", context.input.storageBytes());
    return {.launches = {gridLaunch(context, first), gridLaunch(context, second)}};
}

Plan planVector(Mirror mirror, const PlanContext& context) {
    KernelCall call = mirror.call(context, "vector");
    call.item = {chunkBytes};
    call.accesses = [mirror](WorkItem& item) {
        int first = item.x();
        int chunks = 1;
        if (mirror.leftToRight) { // reads as load_span of kernels/common/mirror.cl does
            const PixelFormat format = item.from().format;
            const int margin = format.channels == 3 ? 2 * format.sampleBytes() : 0;
            first = ((item.from().width * format.pixelBytes() - margin) >> 4) - 1 - item.x();
            chunks = format.channels == 3 ? 3 : 2;
        }
        for (int chunk = first; chunk < first + chunks; ++chunk) {
            item.readUnit(chunk, mirror(item.from(), 0, item.y()).second, chunkBytes);
        }
        item.writeUnit(item.x(), item.y(), chunkBytes);
    };
    return {.launches = {gridLaunch(context, call)}};
}

Plan planRows(Mirror mirror, const PlanContext& context) {
    KernelCall call = mirror.call(context, "rows");
    call.kernel.defines.push_back(define("STRETCH", stretchPixels));
    call.item.bytes *= stretchPixels;
    call.group = {.gpu = {1, 32, 1}, .cpu = {8, 4, 1}};
    call.accesses = [mirror](WorkItem& item) {
        const Region block = item.block();
        const auto [left, row] = mirror(item.from(), block.x + block.width - 1, item.y());
        item.readStretches({left, row, block.z, block.width});
        item.writeStretches();
    };
    return {.launches = {gridLaunch(context, call)}};
}

Operation flip(Mirror mirror, const Message& title, const Message& summary) {
    Operation operation{
        .name = mirror.operation,
        .title = title,
        .summary = summary,
        .variants = {{"naive", naiveTitle(), std::bind_front(planNaive, mirror)},
                     mirror.leftToRight && mirror.topToBottom
                         ? Variant{"two-pass", Message(GRIDLENS_TEXT("Two-pass: one flip, then the other")),
                                   planTwoPass}
                         : Variant{"flat", Message(GRIDLENS_TEXT("Flat: naive on a 1D grid")),
                                   std::bind_front(planFlat, mirror)},
                     {"vector", vectorTitle(), std::bind_front(planVector, mirror)}},
        .geometry = always(Geometry::Moved),
        .shift = [mirror](const Task& task) {
            return Shift{task.input.bounds(), mirror.leftToRight, mirror.topToBottom};
        }};
    if (mirror.leftToRight) { // otherwise rows move whole, and vector is as fast as a copy on a CPU too
        operation.variants.push_back({"rows", rowsTitle(), std::bind_front(planRows, mirror)});
        operation.defaultVariant = rowsOnCpuElseVector;
    }
    return moveOperation(operation, mirror);
}

} // namespace
} // namespace gridlens::flips

namespace gridlens {

Operation flip_h::operation() {
    return flips::flip(flips::across, Message(GRIDLENS_TEXT("Flip horizontally")),
                       Message(GRIDLENS_TEXT("Mirrored left to right.")));
}

Operation flip_v::operation() {
    return flips::flip(flips::down, Message(GRIDLENS_TEXT("Flip vertically")),
                       Message(GRIDLENS_TEXT("Mirrored top to bottom.")));
}

Operation flip_hv::operation() {
    return flips::flip(flips::bothWays, Message(GRIDLENS_TEXT("Flip both ways")),
                       Message(GRIDLENS_TEXT("Mirrored both ways: a half turn.")));
}

} // namespace gridlens
