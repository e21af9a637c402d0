#include "gpu/operations/framework/shared_parameters.hpp"

namespace gridlens {

Parameter alphaParameter() {
    return {.name = "alpha",
            .title = Message(GRIDLENS_TEXT("Alpha")),
            .kind = Parameter::Kind::Choice,
            .defaultValue = "weighted",
            .choices = {{"weighted", Message(GRIDLENS_TEXT("Weighs the colour"))},
                        {"separate", Message(GRIDLENS_TEXT("Separate channel"))}},
            .needsAlpha = true};
}

bool isWeighted(const Task& task) {
    return task.input.format.hasAlpha() && task.choice("alpha") == "weighted";
}

Parameter offsetParameter() {
    return {.name = "offset",
            .title = Message(GRIDLENS_TEXT("Offset")),
            .defaultValue = 0.0,
            .allowed = {-1e6, 1e6},
            .usual = {-1, 1},
            .inStoredUnits = true};
}

} // namespace gridlens
