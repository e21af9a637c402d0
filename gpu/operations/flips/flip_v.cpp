#include "gpu/operations/catalog.hpp"
#include "gpu/operations/framework/moves.hpp"

namespace gridlens {

Operation flipVerticalOperation() {
    constexpr Mirror mirror{.topToBottom = true};
    Operation operation = flipOperation("flip-v", Message(GRIDLENS_TEXT("Flip vertically")),
                                        Message(GRIDLENS_TEXT("Mirrored top to bottom.")), mirror);
    operation.variants.insert(operation.variants.begin() + 1, flatFlipVariant(operation.name, mirror));
    return operation;
}

} // namespace gridlens
