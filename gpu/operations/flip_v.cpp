#include "gpu/operations/catalog.hpp"
#include "gpu/operations/moves.hpp"

namespace gridlens {

Operation flipVerticalOperation() {
    Operation operation =
        flipOperation("flip-v", Message(GRIDLENS_TEXT("Flip vertically")),
                      Message(GRIDLENS_TEXT("Mirrored top to bottom.")), {.topToBottom = true});
    operation.variants.insert(operation.variants.begin() + 1, flatFlipVariant(operation.name));
    return operation;
}

} // namespace gridlens
