#include "app/io/images/description/ome.hpp"

#include "app/io/images/description/units.hpp"
#include "app/io/images/description/words.hpp"
#include "app/io/images/description/xml.hpp"
#include "gpu/base/text.hpp"

#include <algorithm>
#include <cmath>
#include <map>
#include <set>

namespace gridlens::io {
namespace {

using pugi::xml_node;

/// A plane's index along each axis, the slowest axis first.
using PlaneIndex = std::array<std::int64_t, 3>;

std::vector<xml_node> childrenNamed(const xml_node& parent, std::string_view name) {
    std::vector<xml_node> children;
    std::ranges::copy_if(parent.children(), std::back_inserter(children),
                         [&](const xml_node& child) { return localName(child.name()) == name; });
    return children;
}

xml_node childNamed(const xml_node& parent, std::string_view name) {
    return parent.find_child([&](const xml_node& child) { return localName(child.name()) == name; });
}

void removeElements(const xml_node& root, const std::set<std::string_view>& names) {
    for (const xml_node& element : elementsFromLeaves(root)) {
        if (names.contains(localName(element.name()))) {
            element.parent().remove_child(element);
        }
    }
}

/// An attribute's positive number, or else 0. Unlike pugixml's conversion, this ignores the locale.
double positiveNumber(const xml_node& node, const std::string& name) {
    const double number = parseNumber(node.attribute(name.c_str()).value()).value_or(0);
    return std::isfinite(number) && number > 0 ? number : 0;
}

std::int64_t countIn(const xml_node& node, const std::string& name) {
    return static_cast<std::int64_t>(std::min<double>(positiveNumber(node, name), maxImageSide));
}

/// The three axes of a Pixels element, the fastest first. The samples of a colour pixel count as one channel.
std::vector<StackAxis> declaredAxes(const xml_node& pixels) {
    const std::string order = pixels.attribute("DimensionOrder").value();
    const std::int64_t samples =
        std::max<std::int64_t>(countIn(childNamed(pixels, "Channel"), "SamplesPerPixel"), 1);
    std::vector<StackAxis> axes;
    for (const char letter :
         std::ranges::is_permutation(order, std::string("XYCZT")) && order.starts_with("XY") ? order.substr(2)
                                                                                             : "CZT") {
        const std::int64_t size =
            countIn(pixels, std::string("Size") + letter) / (letter == 'C' ? samples : 1);
        axes.push_back({letter, static_cast<int>(std::max<std::int64_t>(size, 1))});
    }
    return axes;
}

/// The page of each plane that lies in this file.
std::map<PlaneIndex, std::size_t> planesHere(const xml_node& pixels, std::size_t pageCount) {
    const std::string_view ownId = pixels.root().first_child().attribute("UUID").value();
    const std::vector<StackAxis> axes = declaredAxes(pixels);
    std::map<PlaneIndex, std::size_t> planes;
    std::size_t allowance = pageCount;
    for (const xml_node& data : childrenNamed(pixels, "TiffData")) {
        if (const xml_node file = childNamed(data, "UUID");
            file && !ownId.empty() && file.child_value() != ownId) {
            continue;
        }
        PlaneIndex index{};
        for (std::size_t axis = 0; axis < axes.size(); ++axis) {
            index[2 - axis] = countIn(data, std::string("First") + axes[axis].letter);
        }
        const std::size_t first = countIn(data, "IFD");
        const std::size_t unlessGiven = data.attribute("IFD") ? 1 : pageCount;
        const std::size_t count = data.attribute("PlaneCount") ? countIn(data, "PlaneCount") : unlessGiven;
        const std::size_t end = std::min(first + count, pageCount);
        for (std::size_t page = first; page < end && index[0] < axes[2].size && allowance > 0;
             ++page, --allowance) {
            planes[index] = page;
            for (std::size_t axis = 0; ++index[2 - axis] >= axes[axis].size && axis < 2; ++axis) {
                index[2 - axis] = 0;
            }
        }
    }
    return planes;
}

/// The axes, cut down to the planes that are there; none if those do not fill a box.
std::vector<StackAxis> axesOfPlanes(std::vector<StackAxis> axes,
                                    const std::map<PlaneIndex, std::size_t>& planes) {
    double box = 1;
    for (std::size_t axis = 0; axis < axes.size(); ++axis) {
        std::set<std::int64_t> indices;
        for (const auto& [index, page] : planes) {
            indices.insert(index[2 - axis]);
        }
        axes[axis].size = static_cast<int>(indices.size());
        box *= axes[axis].size;
    }
    std::erase_if(axes, [&](const StackAxis& axis) {
        return axis.size == 1 || box != static_cast<double>(planes.size());
    });
    return axes;
}

void readSizes(const xml_node& pixels, Description& description) {
    const auto unitOf = [&](const std::string& name) {
        return plainUnit(pixels.attribute((name + "Unit").c_str()).as_string("µm"));
    };
    const QString unit = unitOf("PhysicalSizeX");
    const auto length = [&](const std::string& name) {
        return convertedLength(positiveNumber(pixels, name), unitOf(name), unit);
    };
    if (const double x = length("PhysicalSizeX"); x > 0) {
        const double y = length("PhysicalSizeY");
        description.pixelSize = PixelSize{x, y > 0 ? y : x, length("PhysicalSizeZ"), unit};
    }
    description.frameSeconds = positiveNumber(pixels, "TimeIncrement") *
                               secondsIn(pixels.attribute("TimeIncrementUnit").as_string("s")).value_or(0);
}

/// A channel's colour, which is RGBA in one number, as a table from black to that colour.
DisplayTable rampTo(std::uint32_t colour) {
    DisplayTable table{};
    for (std::size_t i = 0; i < table.size(); ++i) {
        table[i] = static_cast<std::uint8_t>(i % 256 * (colour >> (24 - 8 * (i / 256)) & 255) / 255);
    }
    return table;
}

std::vector<DisplayTable> channelTables(const xml_node& pixels) {
    std::vector<DisplayTable> tables;
    for (const xml_node& channel : childrenNamed(pixels, "Channel")) {
        if (!channel.attribute("Color") || countIn(channel, "SamplesPerPixel") > 1) {
            return {};
        }
        tables.push_back(rampTo(static_cast<std::uint32_t>(channel.attribute("Color").as_llong())));
    }
    return tables;
}

void setAttribute(xml_node node, const std::string& name, const std::string& value) {
    const pugi::xml_attribute present = node.attribute(name.c_str());
    (present ? pugi::xml_attribute(present) : node.append_attribute(name.c_str())).set_value(value.c_str());
}

/// A child's name with the prefix that the document uses.
std::string nameLike(const xml_node& parent, std::string_view name) {
    const std::string own = parent.name();
    return own.substr(0, own.find(':') + 1) += name;
}

void writeAxes(const xml_node& pixels, const std::vector<StackAxis>& axes, int samples) {
    std::string order = "XY";
    for (const StackAxis& axis : axes) {
        order += axis.letter;
    }
    // The document's own order is kept if it agrees, because it also places the axes of size 1.
    std::string given = pixels.attribute("DimensionOrder").value();
    std::erase_if(given, [&](char letter) { return order.find(letter) == std::string::npos; });
    const bool keepsOrder =
        given == order && std::string_view(pixels.attribute("DimensionOrder").value()).size() == 5;
    for (const char letter : {StackAxis::channel, StackAxis::depth, StackAxis::time}) {
        const auto axis = std::ranges::find(axes, letter, &StackAxis::letter);
        const int size = (axis != axes.end() ? axis->size : 1) * (letter == StackAxis::channel ? samples : 1);
        setAttribute(pixels, std::string("Size") + letter, std::to_string(size));
        order += axis == axes.end() ? std::string(1, letter) : "";
    }
    if (!keepsOrder) {
        setAttribute(pixels, "DimensionOrder", order);
    }
}

void takeChannels(xml_node pixels, int samples, Description& description) {
    const std::size_t count = countIn(pixels, "SizeC") / samples;
    if (childrenNamed(pixels, "Channel").size() != count) {
        removeElements(pixels, {"Channel", "Plane"});
        for (std::size_t i = 0; i < count; ++i) {
            setAttribute(pixels.append_child(nameLike(pixels, "Channel").c_str()), "ID",
                         "Channel:0:" + std::to_string(i));
        }
    }
    const std::vector<xml_node> channels = childrenNamed(pixels, "Channel");
    const std::vector<DisplayTable>& tables = description.displayTables;
    for (std::size_t i = 0; i < count; ++i) {
        setAttribute(channels[i], "SamplesPerPixel", std::to_string(samples));
        if (tables.size() == count) {
            const auto end = [&](std::size_t colour) { return std::uint32_t{tables[i][256 * colour + 255]}; };
            setAttribute(
                channels[i], "Color",
                std::to_string(static_cast<std::int32_t>(end(0) << 24 | end(1) << 16 | end(2) << 8 | 255)));
        }
    }
    if (channelTables(pixels) == tables) {
        description.displayTables.clear();
    }
}

void takeOmeSizes(xml_node pixels, Description& description) {
    const PixelSize size = description.pixelSize.value_or(PixelSize());
    const bool hasUnit = metresIn(size.unit).has_value();
    for (const auto& [letter, length] : {std::pair('X', size.x), {'Y', size.y}, {'Z', size.z}}) {
        const std::string name = std::string("PhysicalSize") + letter;
        if (hasUnit && length > 0) {
            setAttribute(pixels, name, formatNumber(length));
            setAttribute(pixels, name + "Unit", size.unit == "inch" ? "in" : size.unit.toStdString());
        }
    }
    if (const double seconds = std::exchange(description.frameSeconds, 0);
        seconds > 0 && !pixels.attribute("TimeIncrement")) {
        setAttribute(pixels, "TimeIncrement", formatNumber(seconds));
        setAttribute(pixels, "TimeIncrementUnit", "s");
    }
}

std::string omeType(const Description& description, PixelFormat format) {
    if (description.storedType) {
        return description.storedType == StoredType::Double ? "double"
                                                            : std::string(typeName(*description.storedType));
    }
    return format.isFloat() ? "float" : "uint" + std::to_string(8 * format.sampleBytes());
}

} // namespace

std::optional<OmePlanes> describeFromOme(const QByteArray& xml, std::size_t pageCount,
                                         Description& description) {
    pugi::xml_document document;
    if (!parseXml(xml, document) || localName(document.first_child().name()) != "OME") {
        return std::nullopt;
    }
    xml_node root = document.first_child();
    const std::vector<xml_node> images = childrenNamed(root, "Image");
    for (const xml_node& image : images) {
        xml_node pixels = childNamed(image, "Pixels");
        const std::map<PlaneIndex, std::size_t> planes = planesHere(pixels, pageCount);
        if (planes.empty()) {
            continue;
        }
        OmePlanes found;
        std::ranges::transform(planes, std::back_inserter(found.pages),
                               [](const auto& plane) { return plane.second; });
        const std::vector<StackAxis> axes = declaredAxes(pixels);
        description.axes = axesOfPlanes(axes, planes);
        readSizes(pixels, description);
        const double declared = 1.0 * axes[0].size * axes[1].size * axes[2].size;
        if (declared > static_cast<double>(planes.size())) {
            found.notes.emplace_back(
                GRIDLENS_TEXT("This file holds %1 of the image's %2 planes. The others lie in "
                              "other files, and were not opened."),
                planes.size(), formatFixed(declared, 0));
            removeElements(pixels, {"Plane"});
        } else {
            description.displayTables = channelTables(pixels);
        }
        if (images.size() > 1) {
            found.notes.emplace_back(
                GRIDLENS_TEXT("The file describes %1 images or positions: only one was opened."),
                images.size());
            std::ranges::for_each(images,
                                  [&](const xml_node& other) { other == image || root.remove_child(other); });
            removeElements(root, {"Plate", "Screen", "Dataset", "Project", "Folder"});
        }
        // Binary data may be a thumbnail, and the names of the old files mean nothing in a new one.
        removeElements(root, {"TiffData", "BinData", "Thumbnail", "FileAnnotation"});
        root.remove_attribute("UUID");
        for (const char* name :
             {"PhysicalSizeX", "PhysicalSizeY", "PhysicalSizeZ", "BigEndian", "Interleaved"}) {
            pixels.remove_attribute(name);
        }
        description.omeXml = xmlText(document);
        return found;
    }
    return OmePlanes{.notes = {Message(GRIDLENS_TEXT(
                         "The file's axes and sizes lie in another file, and were not read."))}};
}

bool omeHolds(const Description& description) {
    std::string letters;
    for (const StackAxis& axis : description.axes) {
        if (letters.find(axis.letter) != std::string::npos) {
            return false;
        }
        letters += axis.letter;
    }
    const std::optional<StoredType> type = description.storedType;
    return letters.find_first_not_of("CZT") == std::string::npos && type != StoredType::Int64 &&
           type != StoredType::UInt64 && type != StoredType::Half;
}

QByteArray takeOmeXml(Description& description, const ImageShape& shape) {
    pugi::xml_document document;
    if (!parseXml(std::exchange(description.omeXml, {}), document)) {
        parseXml(R"(<OME xmlns="http://www.openmicroscopy.org/Schemas/OME/2016-06" Creator="Gridlens">)"
                 R"(<Image ID="Image:0"><Pixels ID="Pixels:0"/></Image></OME>)",
                 document);
    }
    xml_node pixels = childNamed(childNamed(document.first_child(), "Image"), "Pixels");
    std::vector<StackAxis> axes = std::exchange(description.axes, {});
    if (axes.empty() && shape.depth > 1) {
        axes = {{StackAxis::depth, shape.depth}};
    }
    if (const std::string type = omeType(description, shape.format);
        type != pixels.attribute("Type").value()) {
        setAttribute(pixels, "Type", type);
        pixels.remove_attribute("SignificantBits");
    }
    setAttribute(pixels, "SizeX", std::to_string(shape.width));
    setAttribute(pixels, "SizeY", std::to_string(shape.height));
    if (shape.format.channels > 1) {
        setAttribute(pixels, "Interleaved", "true");
    }
    writeAxes(pixels, axes, shape.format.channels);
    takeChannels(pixels, shape.format.channels, description);
    takeOmeSizes(pixels, description);
    const xml_node data = pixels.insert_child_after(nameLike(pixels, "TiffData").c_str(),
                                                    childrenNamed(pixels, "Channel").back());
    setAttribute(data, "IFD", "0");
    setAttribute(data, "PlaneCount", std::to_string(shape.depth));
    return R"(<?xml version="1.0" encoding="UTF-8"?>)" + xmlText(document);
}

void removeOmePlanes(QByteArray& xml) {
    if (pugi::xml_document document; parseXml(xml, document)) {
        removeElements(document, {"Plane"});
        xml = xmlText(document);
    }
}

void removeOmeRegions(QByteArray& xml) {
    if (pugi::xml_document document; parseXml(xml, document)) {
        removeElements(document, {"ROI", "ROIRef"});
        xml = xmlText(document);
    }
}

} // namespace gridlens::io
