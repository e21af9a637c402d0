#include "gpu/operations/built_in.hpp"
#include "gpu/operations/framework/point.hpp"

namespace gridlens::add {

Operation operation() {
    return pointOperation(
        {.name = "add",
         .title = Message(GRIDLENS_TEXT("Add")),
         .summary = Message(GRIDLENS_TEXT("The sum of this image and a second one.")),
         .parameters = {{secondImageKey, Message(GRIDLENS_TEXT("Image")), Parameter::Kind::Image, ""}},
         .reference = pointReference([](const Task&) {
             return [](const double* pixel, const double* other, int channel) {
                 return channel == 3 ? pixel[channel] : pixel[channel] + other[channel];
             };
         }),
         .floatTolerance = [](const Task&) { return 1e-5; }},
        {.variants = {"naive", "vector"}, .ignoresChannels = lacksAlpha});
}

} // namespace gridlens::add
