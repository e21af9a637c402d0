#include "gpu/operations/framework/shared_parameters.hpp"

#include <algorithm>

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
    return task.input.format.hasAlpha() &&
           (!task.values.contains("alpha") || task.choice("alpha") == "weighted");
}

Parameter choiceParameter(const std::string& name, const Message& title, const std::vector<Choice>& choices) {
    return {.name = name,
            .title = title,
            .kind = Parameter::Kind::Choice,
            .defaultValue = choices.front().name,
            .choices = choices};
}

std::size_t choiceIndex(const Task& task, const Parameter& choice) {
    return std::ranges::find(choice.choices, task.choice(choice.name), &Choice::name) -
           choice.choices.begin();
}

Parameter radiusParameter(int largest) {
    const Parameter::Range range{1, 1.0 * largest};
    return {"radius", Message(GRIDLENS_TEXT("Radius")), Parameter::Kind::Integer, 1.0, range, range};
}

Parameter sigmaParameter(double largest) {
    return {.name = "sigma",
            .title = Message(GRIDLENS_TEXT("Sigma")),
            .defaultValue = 2.0,
            .allowed = {0.3, largest},
            .usual = {0.3, largest},
            .setsWork = true};
}

Parameter sideParameter(Parameter::Unit side, double usualMultiple) {
    const bool isWidth = side == Parameter::Unit::Width;
    return {.name = isWidth ? "width" : "height",
            .title = Message(isWidth ? GRIDLENS_TEXT("Width") : GRIDLENS_TEXT("Height")),
            .kind = Parameter::Kind::Integer,
            .defaultValue = "auto",
            .allowed = {1, maxImageSide},
            .usual = {0, usualMultiple},
            .choices = {{"auto"}},
            .unit = side};
}

Parameter offsetParameter() {
    return {.name = "offset",
            .title = Message(GRIDLENS_TEXT("Offset")),
            .defaultValue = 0.0,
            .allowed = {-1e6, 1e6},
            .usual = {-1, 1},
            .unit = Parameter::Unit::White};
}

} // namespace gridlens
