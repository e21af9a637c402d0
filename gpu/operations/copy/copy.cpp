#include "gpu/operations/built_in.hpp"
#include "gpu/operations/framework/move.hpp"

namespace gridlens::copy {
namespace {

/// The padding of the rows is copied too, which makes the image one line of bytes.
Plan planCopy(const std::string& variant, std::size_t itemBytes, const PlanContext& context) {
    const std::size_t items = context.input.storageBytes() / itemBytes;
    const KernelCall call{.kernel = kernelOf("copy", variant),
                          .item = {itemBytes},
                          .arguments = {intArgument(itemBytes == 1 ? "bytes" : "chunks", items)},
                          .accesses = [itemBytes](WorkItem& item) {
                              item.load(BufferKind::Input, item.x() * itemBytes, itemBytes);
                              item.store(BufferKind::Output, item.x() * itemBytes, itemBytes);
                          }};
    return {.launches = {lineLaunch(context, call, items)}};
}

} // namespace

Operation operation() {
    return moveOperation(
        {.name = "copy",
         .title = Message(GRIDLENS_TEXT("Copy")),
         .summary = Message(GRIDLENS_TEXT("The same image. No filter can be faster.")),
         .variants = {{"naive", Message(GRIDLENS_TEXT("Naive: one byte per work-item")),
                       std::bind_front(planCopy, "naive", 1)},
                      {"vector", vectorTitle(), std::bind_front(planCopy, "vector", chunkBytes)}}},
        [](const ImageShape&, int x, int y) { return std::pair(x, y); });
}

} // namespace gridlens::copy
