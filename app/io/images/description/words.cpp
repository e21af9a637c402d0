#include "app/io/images/description/words.hpp"

#include "app/io/images/codec/colour_profile.hpp"
#include "app/io/images/description/exif.hpp"
#include "app/io/images/description/xmp.hpp"

namespace gridlens::io {
namespace {

/// A file's text for display, cut short if it is long: a file can hold megabytes.
Message shown(const QString& text) {
    constexpr qsizetype longest = 400;
    return Message::verbatim((text.size() > longest ? text.left(longest) + "…" : text).toStdString());
}

DescriptionSection sectionOf(Message title, const std::vector<std::pair<QString, QString>>& texts) {
    constexpr std::size_t mostFacts = 300;
    DescriptionSection section{std::move(title)};
    for (std::size_t i = 0; i < std::min(texts.size(), mostFacts); ++i) {
        section.facts.emplace_back(shown(texts[i].first), shown(texts[i].second));
    }
    return section;
}

std::string shortNumber(double value) {
    return QString::number(value, 'g', 6).toStdString();
}

std::pair<Message, Message> sizeFact(const PixelSize& size) {
    if (size.unit == "inch" && size.z == 0) {
        return {Message(GRIDLENS_TEXT("Resolution")),
                Message(GRIDLENS_TEXT("%1 × %2 dpi"), shortNumber(1 / size.x), shortNumber(1 / size.y))};
    }
    const std::string depth = size.z > 0 ? " × " + shortNumber(size.z) : "";
    return {Message(size.z > 0 ? GRIDLENS_TEXT("Voxel size") : GRIDLENS_TEXT("Pixel size")),
            Message::verbatim(shortNumber(size.x) + " × " + shortNumber(size.y) + depth + ' ' +
                              size.unit.toStdString())};
}

Message calibrationText(const Calibration& calibration) {
    const std::string unit = calibration.unit.toStdString();
    return calibration.isStraightLine()
               ? Message(GRIDLENS_TEXT("%1 + %2 × value, in %3"), shortNumber(calibration.coefficients[0]),
                         shortNumber(calibration.coefficients[1]), unit)
               : Message(GRIDLENS_TEXT("ImageJ's function %1, in %2"), calibration.function, unit);
}

DescriptionSection pixelSection(const Description& description, const ImageShape& shape) {
    DescriptionSection section{Message(GRIDLENS_TEXT("Pixels"))};
    const auto add = [&](const char* name, const Message& value) {
        section.facts.emplace_back(Message(name), value);
    };
    add(GRIDLENS_TEXT("Size"), Message::verbatim(shape.sizeText()));
    add(GRIDLENS_TEXT("Format"), shape.format.title());
    if (description.storedType) {
        add(GRIDLENS_TEXT("Type in the file"), Message::verbatim(typeName(*description.storedType)));
    }
    add(GRIDLENS_TEXT("Colour space"), description.iccProfile.isEmpty()
                                           ? Message(GRIDLENS_TEXT("sRGB, or not given"))
                                           : shown(profileName(description.iccProfile)));
    if (description.pixelSize) {
        section.facts.push_back(sizeFact(*description.pixelSize));
    }
    std::vector<Message> axes;
    axes.reserve(description.axes.size());
    for (const StackAxis& axis : description.axes) {
        axes.emplace_back("%1 %2", axisTitle(axis), axis.size);
    }
    if (!axes.empty()) {
        add(GRIDLENS_TEXT("Axes"), listOf(axes));
    }
    if (description.frameSeconds > 0) {
        add(GRIDLENS_TEXT("Frame interval"), Message::verbatim(shortNumber(description.frameSeconds) + " s"));
    }
    if (description.calibration) {
        add(GRIDLENS_TEXT("Calibration"), calibrationText(*description.calibration));
    }
    if (description.noData) {
        add(GRIDLENS_TEXT("No-data value"), Message::verbatim(shortNumber(*description.noData)));
    }
    const Description unlisted{.displayTables = description.displayTables,
                               .displayRanges = description.displayRanges,
                               .exif = description.exif,
                               .xmp = description.xmp,
                               .iptc = description.iptc,
                               .geoTags = description.geoTags,
                               .sliceLabels = description.sliceLabels};
    if (const std::vector<Message> parts = partNames(unlisted); !parts.empty()) {
        add(GRIDLENS_TEXT("Carried along"), listOf(parts));
    }
    if (!description.dropped.empty()) {
        add(GRIDLENS_TEXT("Not kept"), listOf(description.dropped));
    }
    return section;
}

} // namespace

Message pixelSizeName() {
    return Message(GRIDLENS_TEXT("the resolution or pixel size"));
}

Message calibrationName() {
    return Message(GRIDLENS_TEXT("the calibration"));
}

Message displayTablesName() {
    return Message(GRIDLENS_TEXT("the display tables"));
}

Message noDataName() {
    return Message(GRIDLENS_TEXT("the no-data value"));
}

Message geoTagsName() {
    return Message(GRIDLENS_TEXT("the geographic tags"));
}

std::string_view typeName(StoredType type) {
    constexpr std::array names{"int8", "int16", "int32", "int64", "uint32", "uint64", "float16", "float64"};
    return names.at(static_cast<std::size_t>(type));
}

std::vector<Message> partNames(const Description& description) {
    const std::vector<std::pair<bool, Message>> parts{
        {!description.iccProfile.isEmpty(), Message(GRIDLENS_TEXT("the colour profile"))},
        {description.pixelSize.has_value(), pixelSizeName()},
        {!description.axes.empty(), Message(GRIDLENS_TEXT("the names of the axes"))},
        {description.frameSeconds > 0, Message(GRIDLENS_TEXT("the frame interval"))},
        {description.calibration.has_value(), calibrationName()},
        {description.noData.has_value(), noDataName()},
        {!description.displayTables.empty(), displayTablesName()},
        {!description.displayRanges.empty(), Message(GRIDLENS_TEXT("the display range"))},
        {!description.exif.empty(), Message::verbatim("Exif")},
        {!description.xmp.isEmpty(), Message::verbatim("XMP")},
        {!description.iptc.isEmpty(), Message::verbatim("IPTC")},
        {!description.texts.isEmpty(), Message(GRIDLENS_TEXT("the comment or other texts"))},
        {!description.geoTags.empty(), geoTagsName()},
        {!description.sliceLabels.isEmpty(), Message(GRIDLENS_TEXT("the slices' labels"))},
        {!description.omeXml.isEmpty(), Message::verbatim("OME-XML")}};
    std::vector<Message> names;
    for (const auto& [isThere, name] : parts) {
        if (isThere) {
            names.push_back(name);
        }
    }
    return names;
}

Message listOf(const std::vector<Message>& names) {
    Message list = names.front();
    for (std::size_t i = 1; i < names.size(); ++i) {
        list = Message(GRIDLENS_TEXT("%1, %2"), list, names[i]);
    }
    return list;
}

Message axisTitle(const StackAxis& axis) {
    switch (axis.letter) {
    case StackAxis::channel:
        return Message(GRIDLENS_TEXT("Channel"));
    case StackAxis::time:
        return Message(GRIDLENS_TEXT("Time point"));
    case StackAxis::unnamed:
        return Message(GRIDLENS_TEXT("Axis"));
    default:
        return Message::verbatim({&axis.letter, 1});
    }
}

std::vector<DescriptionSection> describeInWords(const Description& description, const ImageShape& shape) {
    const QMap<QString, QString>& texts = description.texts;
    return {pixelSection(description, shape),
            sectionOf(Message::verbatim("Exif"), exifInWords(sizedFor(description.exif, shape))),
            sectionOf(Message::verbatim("XMP"), xmpInWords(xmpPacket(description.xmp, shape))),
            sectionOf(Message(GRIDLENS_TEXT("Texts")), {texts.keyValueBegin(), texts.keyValueEnd()})};
}

} // namespace gridlens::io
