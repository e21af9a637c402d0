#include "gpu/operations/catalog.hpp"
#include "gpu/operations/moves.hpp"

namespace gridlens {

Operation flipHorizontalOperation() {
    Operation operation =
        flipOperation("flip-h", Message(GRIDLENS_TEXT("Flip horizontally")),
                      Message(GRIDLENS_TEXT("Mirrored left to right.")), {.leftToRight = true});
    operation.variants.insert(operation.variants.begin() + 1, flatFlipVariant(operation.name));
    return operation;
}

} // namespace gridlens
