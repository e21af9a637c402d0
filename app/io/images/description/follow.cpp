#include "app/io/images/description/follow.hpp"

#include "app/io/images/codec/colour_profile.hpp"
#include "app/io/images/description/exif.hpp"
#include "app/io/images/description/ome.hpp"
#include "app/io/images/description/words.hpp"
#include "app/io/images/description/xmp.hpp"
#include "gpu/operations/catalog.hpp"

namespace gridlens {
namespace {

void forgetAxes(Description& description) {
    description.axes.clear();
    description.frameSeconds = 0;
    description.sliceLabels.clear();
    description.imageJSettings.clear();
    description.omeXml.clear();
    if (description.pixelSize) {
        description.pixelSize->z = 0;
    }
}

/// Updates a description for values that have been multiplied by `scale` and still mean the same.
void followScale(Description& description, double scale) {
    for (ValueRange& range : description.displayRanges) {
        range = {range.low * scale, range.high * scale};
    }
    if (std::optional<Calibration>& calibration = description.calibration;
        calibration && calibration->isStraightLine()) {
        calibration->coefficients[1] /= scale;
    } else if (std::exchange(calibration, std::nullopt)) {
        description.dropped.push_back(io::calibrationName());
    }
    if (std::exchange(description.noData, std::nullopt)) {
        description.dropped.push_back(io::noDataName());
    }
}

void forgetValues(Description& description) {
    description.displayRanges.clear();
    if (std::exchange(description.calibration, std::nullopt)) {
        description.dropped.push_back(io::calibrationName());
    }
    if (std::exchange(description.noData, std::nullopt)) {
        description.dropped.push_back(io::noDataName());
    }
}

/// Which of a description's axes is which Axis. Without a z axis, the first of the unnamed ones stands in.
std::optional<Axis> roleOf(const std::vector<StackAxis>& axes, const StackAxis& axis) {
    const bool hasDepth = std::ranges::count(axes, StackAxis::depth, &StackAxis::letter) > 0;
    if (axis.letter == StackAxis::channel || axis.letter == StackAxis::time) {
        return axis.letter == StackAxis::channel ? Axis::Channel : Axis::Time;
    }
    const auto depth = std::ranges::find_if(axes, [&](const StackAxis& each) {
        return hasDepth ? each.letter == StackAxis::depth
                        : each.letter != StackAxis::channel && each.letter != StackAxis::time;
    });
    return &*depth == &axis ? std::optional(Axis::Depth) : std::nullopt;
}

/// Updates a description after a step has made one plane of those along an axis. The step reads `source`
/// for its first slice.
void followLostAxis(Description& description, Axis lost, const Region& source) {
    if (lost == Axis::Channel) {
        const auto keepOwn = [&]<typename Element>(std::vector<Element>& elements) {
            const Element* own = description.forSlice(elements, source.z);
            elements = own != nullptr && (source.depth == 1 || elements.size() == 1) ? std::vector{*own}
                                                                                     : std::vector<Element>();
        };
        keepOwn(description.displayTables);
        keepOwn(description.displayRanges);
        description.imageJSettings.remove("mode");
    } else if (lost == Axis::Time) {
        description.frameSeconds = 0;
    } else if (description.pixelSize) {
        description.pixelSize->z = 0;
    }
    std::vector<StackAxis>& axes = description.axes;
    if (const auto gone = std::ranges::find(axes, lost, std::bind_front(roleOf, std::cref(axes)));
        gone != axes.end()) {
        axes.erase(gone);
    }
    description.sliceLabels.clear();
    io::removeOmePlanes(description.omeXml);
}

void followDepth(Description& description, const Operation& operation, const Task& task,
                 const ImageShape& output) {
    for (const Axis axis : {Axis::Channel, Axis::Depth, Axis::Time}) {
        if (operation.group == OperationGroup::Stacks &&
            output.along(axis).size < task.input.along(axis).size) {
            followLostAxis(description, axis, operation.sourceRegion(task, {}));
            return;
        }
    }
    forgetAxes(description);
}

void followChannels(Description& description, PixelFormat format) {
    if (const QByteArray profile = description.iccProfile; !profile.isEmpty()) {
        description.iccProfile = io::profileFor(format, profile);
        if (description.iccProfile.isEmpty()) {
            description.dropped.emplace_back(GRIDLENS_TEXT("the colour profile, which cannot describe gray"));
            description.codePoints.clear();
        }
    }
    if (!std::exchange(description.displayTables, {}).empty()) {
        description.dropped.push_back(io::displayTablesName());
    }
}

} // namespace

void followGeometry(Description& description, Geometry geometry) {
    if (geometry == Geometry::Kept) {
        return;
    }
    if (std::optional<PixelSize>& size = description.pixelSize; size && geometry == Geometry::Transposed) {
        std::swap(size->x, size->y);
    } else if (size &&
               (geometry == Geometry::Warped || (geometry == Geometry::Turned && size->x != size->y))) {
        size.reset();
        description.dropped.push_back(io::pixelSizeName());
    }
    if (!std::exchange(description.geoTags, {}).empty()) {
        description.dropped.push_back(io::geoTagsName());
    }
    io::followGeometry(description.exif, geometry);
    io::removeXmpRegions(description.xmp);
    io::removeOmeRegions(description.omeXml);
    if (description.imageJSettings.remove("xorigin") + description.imageJSettings.remove("yorigin") > 0) {
        description.dropped.emplace_back(GRIDLENS_TEXT("ImageJ's origin"));
    }
}

Description describeResult(Description description, ImageShape input, const std::vector<Step>& steps) {
    for (const Step& step : steps) {
        const Operation& operation = findOperation(step.operation);
        const Task task = operation.task(step, input);
        const ImageShape output = operation.resultShape(task);
        // A user's kernel does not say what it does to geometry, but in another size no pixel stays in place.
        const bool isResized = output.width != input.width || output.height != input.height;
        const Geometry geometry = operation.geometry(task);
        followGeometry(description, geometry == Geometry::Kept && isResized ? Geometry::Warped : geometry);
        if (std::optional<PixelSize>& size = description.pixelSize; size && geometry == Geometry::Scaled) {
            size->x *= 1.0 * input.width / output.width;
            size->y *= 1.0 * input.height / output.height;
        }
        if (operation.replacesValues) {
            forgetValues(description);
        }
        if (operation.takesSource() && output.format.type != input.format.type) {
            description.storedType.reset();
            followScale(description, output.format.white() / input.format.white());
        }
        if (output.depth != input.depth) {
            followDepth(description, operation, task, output);
        }
        if (const std::optional<double> scale = operation.typeScale(task)) {
            description.storedType.reset();
            if (*scale != 1) {
                followScale(description, *scale);
            }
        }
        if ((output.format.channels == 1) != (input.format.channels == 1)) {
            followChannels(description, output.format);
        }
        input = output;
    }
    return description;
}

StackLayout layoutOf(const Description& description) {
    StackLayout layout{.slices = 1};
    for (const StackAxis& axis : description.axes) {
        if (const std::optional<Axis> role = roleOf(description.axes, axis)) {
            layout.axes.at(static_cast<std::size_t>(*role)) = {axis.size, layout.slices};
        }
        layout.slices *= axis.size;
    }
    return layout;
}

Description describeSlice(Description description, int slice) {
    const auto keepOne = [&]<typename Element>(std::vector<Element>& elements) {
        const Element* own = description.forSlice(elements, slice);
        elements = own != nullptr ? std::vector{*own} : std::vector<Element>();
    };
    keepOne(description.displayTables);
    keepOne(description.displayRanges);
    forgetAxes(description);
    return description;
}

} // namespace gridlens
