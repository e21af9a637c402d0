#include "gpu/operations/catalog.hpp"
#include "gpu/operations/framework/moves.hpp"

namespace gridlens {

Operation flipHorizontalOperation() {
    constexpr Mirror mirror{.leftToRight = true};
    Operation operation = flipOperation("flip-h", Message(GRIDLENS_TEXT("Flip horizontally")),
                                        Message(GRIDLENS_TEXT("Mirrored left to right.")), mirror);
    operation.variants.insert(operation.variants.begin() + 1, flatFlipVariant(operation.name, mirror));
    return operation;
}

} // namespace gridlens
