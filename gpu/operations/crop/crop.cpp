#include "gpu/operations/built_in.hpp"
#include "gpu/operations/framework/move.hpp"
#include "gpu/operations/framework/shared_parameters.hpp"

namespace gridlens::cropping {
namespace {

/// The rectangle, in the whole input.
Region rectangleOf(const Task& task) {
    const ImageShape input = task.whole().input;
    const int x = task.integer("x");
    const int y = task.integer("y");
    const Region part{x,
                      y,
                      0,
                      static_cast<int>(task.numberOr("width", std::max(input.width - x, 1))),
                      static_cast<int>(task.numberOr("height", std::max(input.height - y, 1))),
                      input.depth};
    if (x + part.width > input.width || y + part.height > input.height) {
        throw Error(
            ErrorKind::Unavailable,
            Message(GRIDLENS_TEXT(
                        "A rectangle of %1 × %2 from (%3, %4) reaches beyond the image, which is %5 × %6."),
                    part.width, part.height, x, y, input.width, input.height));
    }
    return part;
}

/// The part of the task's own input, which may be a band.
Region partOf(const Task& task) {
    Region part = rectangleOf(task);
    if (const std::optional<BandPlace>& band = task.band) {
        part = {part.x + band->result.x - band->source.x,
                part.y + band->result.y - band->source.y,
                0,
                band->result.width,
                band->result.height,
                band->result.depth};
    }
    return part;
}

Plan planCrop(const std::string& variant, const PlanContext& context) {
    const Region part = partOf(context);
    KernelCall call{.kernel = kernelOf("crop", variant, moveDefines(context.input.format)),
                    .item = variant == "vector" ? ItemBlock{chunkBytes} : onePixel(context),
                    .arguments = {shapeArgument("from", context.input), shapeArgument("to", context.output),
                                  intArgument("left", part.x), intArgument("top", part.y)}};
    if (variant == "rows") {
        call.kernel.defines.push_back(define("STRETCH", longStretchPixels));
        call.item.bytes *= longStretchPixels;
        call.group = stretchGroup;
    }
    Launch launch = gridLaunch(context, call);
    launch.bytes = 2 * context.output.imageBytes();
    return {.launches = {launch}};
}

Values sameShareOf(const Task& task, const ImageShape& other) {
    const Region part = rectangleOf(task);
    const auto scaled = [](int pixels, int from, int to) { return std::floor(1.0 * pixels * to / from); };
    return {{"x", scaled(part.x, task.input.width, other.width)},
            {"y", scaled(part.y, task.input.height, other.height)},
            {"width", std::max(scaled(part.width, task.input.width, other.width), 1.0)},
            {"height", std::max(scaled(part.height, task.input.height, other.height), 1.0)}};
}

Parameter placeParameter(const char* name, const Message& title, Parameter::Unit side) {
    return {.name = name,
            .title = title,
            .kind = Parameter::Kind::Integer,
            .defaultValue = 0.0,
            .allowed = {0, maxImageSide},
            .usual = {0, 1},
            .unit = side};
}

} // namespace

Operation operation() {
    using Unit = Parameter::Unit;
    return {
        .name = "crop",
        .title = Message(GRIDLENS_TEXT("Crop")),
        .summary = Message(GRIDLENS_TEXT("A rectangle of the image.")),
        .parameters = {placeParameter("x", Message(GRIDLENS_TEXT("Left")), Unit::Width),
                       placeParameter("y", Message(GRIDLENS_TEXT("Top")), Unit::Height),
                       sideParameter(Unit::Width, 1), sideParameter(Unit::Height, 1)},
        .variants = {{"naive", naiveTitle(), std::bind_front(planCrop, "naive")},
                     {"vector", vectorTitle(), std::bind_front(planCrop, "vector")},
                     {"rows", rowsTitle(), std::bind_front(planCrop, "rows")}},
        .defaultVariant = rowsOnCpuElseVector,
        .outputShape = [](const Task& task) { return task.input.sizedAs(rectangleOf(task)); },
        .sourceRegion =
            [](const Task& task, Region region) {
                region.x += task.integer("x");
                region.y += task.integer("y");
                return region;
            },
        .resultRegion = always(std::nullopt),
        .reference =
            [](const Task& task, const HostImage& input, HostImage& output, const Progress&) {
                copyRegion(input, partOf(task), output, output.shape().bounds());
            },
        .furtherCases = always(std::vector<Values>{{{"x", 7.0}, {"y", 1.0}}}),
        .geometry = always(Geometry::Moved),
        .valuesOnSize = sameShareOf,
        .valuesForRectangle =
            [](const Region& part) {
                return Values{{"x", 1.0 * part.x},
                              {"y", 1.0 * part.y},
                              {"width", 1.0 * part.width},
                              {"height", 1.0 * part.height}};
            },
        .shift = [](const Task& task) { return Shift{partOf(task)}; },
    };
}

} // namespace gridlens::cropping
