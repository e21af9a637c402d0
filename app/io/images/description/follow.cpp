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
    } else if (size && geometry == Geometry::Warped) {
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
        followGeometry(description, operation.geometry == Geometry::Kept && isResized ? Geometry::Warped
                                                                                      : operation.geometry);
        if (operation.takesSource() && output.format.type != input.format.type) {
            description.storedType.reset();
            followScale(description, output.format.white() / input.format.white());
        }
        if (output.depth != input.depth) {
            forgetAxes(description);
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
