#include "gpu/operations/catalog.hpp"
#include "gpu/operations/framework/launches.hpp"
#include "gpu/operations/framework/moves.hpp"

namespace gridlens {
namespace {

/// The padding of the rows is copied too, which makes the image one line of bytes.
Plan planCopy(const std::string& variant, std::size_t itemBytes, const PlanContext& context) {
    const std::size_t items = context.input.storageBytes() / itemBytes;
    Launch launch = lineLaunch(context, kernelOf("copy", variant), {itemBytes}, items);
    launch.arguments.push_back(byValue(static_cast<std::int32_t>(items)));
    declareAccesses(launch, context, [itemBytes](WorkItem& item) {
        item.load(Access::Buffer::Input, item.x() * itemBytes, itemBytes);
        item.store(Access::Buffer::Output, item.x() * itemBytes, itemBytes);
    });
    return {.launches = {launch}};
}

} // namespace

Operation copyOperation() {
    return {
        .name = "copy",
        .title = Message(GRIDLENS_TEXT("Copy")),
        .summary = Message(GRIDLENS_TEXT("The same image. No filter can be faster.")),
        .variants = {{"naive", Message(GRIDLENS_TEXT("Naive: one byte per work-item")),
                      std::bind_front(planCopy, "naive", 1)},
                     {"vector", vectorTitle(), std::bind_front(planCopy, "vector", chunkBytes)}},
        .reference =
            [](const Task&, const HostImage& input, HostImage& output, const Progress& progress) {
                movePixels(input, output, progress, [](int x, int y) { return std::pair(x, y); });
            },
    };
}

} // namespace gridlens
