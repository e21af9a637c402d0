#include "gpu/operations/catalog.hpp"
#include "gpu/operations/framework/moves.hpp"

namespace gridlens {
namespace {

Plan planTwoPass(const PlanContext& context) {
    Launch across = naiveFlipLaunch("flip-h", {.leftToRight = true}, context);
    Launch down = naiveFlipLaunch("flip-v", {.topToBottom = true}, context);
    across.arguments[1] = BufferRole::Scratch;
    down.arguments[0] = BufferRole::Scratch;
    return {.launches = {across, down}, .scratchBytes = context.input.storageBytes()};
}

} // namespace

Operation flipBothOperation() {
    Operation operation = flipOperation("flip-hv", Message(GRIDLENS_TEXT("Flip both ways")),
                                        Message(GRIDLENS_TEXT("Mirrored both ways: a half turn.")),
                                        {.leftToRight = true, .topToBottom = true});
    operation.variants.insert(
        operation.variants.begin() + 1,
        {"two-pass", Message(GRIDLENS_TEXT("Two-pass: one flip, then the other")), planTwoPass});
    return operation;
}

} // namespace gridlens
