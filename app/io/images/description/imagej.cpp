#include "app/io/images/description/imagej.hpp"

#include "app/io/images/description/units.hpp"
#include "gpu/base/text.hpp"

#include <QRegularExpression>

#include <algorithm>
#include <cmath>

namespace gridlens::io {
namespace {

using Settings = QMap<QString, QString>;

/// The axes and their keys, in the only order that ImageJ stores.
constexpr std::array<std::pair<char, const char*>, 3> imageJAxes{
    {{StackAxis::channel, "channels"}, {StackAxis::depth, "slices"}, {StackAxis::time, "frames"}}};

// The kinds of entry in ImageJ's own tag: four letters as one number.
enum EntryKind : std::uint32_t {
    Mark = 0x494a494a,   // IJIJ
    Info = 0x696e666f,   // info
    Labels = 0x6c61626c, // labl
    Ranges = 0x72616e67, // rang
    Tables = 0x6c757473, // luts
};

/// ImageJ writes every letter outside ASCII as Java's escape.
QString unescaped(const QString& text) {
    static const QRegularExpression escape(R"(\\u([0-9A-Fa-f]{4}))");
    QString plain;
    qsizetype done = 0;
    for (const QRegularExpressionMatch& match : escape.globalMatch(text)) {
        plain +=
            text.sliced(done, match.capturedStart() - done) + QChar(match.captured(1).toUShort(nullptr, 16));
        done = match.capturedEnd();
    }
    return plain + text.sliced(done);
}

QByteArray escaped(const QString& text) {
    QByteArray ascii;
    for (const QChar letter : text) {
        const char16_t code = letter.unicode();
        ascii += code >= ' ' && code < 127
                     ? QByteArray(1, letter.toLatin1())
                     : "\\u" + QByteArray::number(code, 16).toUpper().rightJustified(4, '0');
    }
    return ascii;
}

/// Removes a key, and returns its number; 0 if the key is missing or holds no finite number.
double takeNumber(Settings& settings, const QString& key) {
    const double number = settings.take(key).toDouble();
    return std::isfinite(number) ? number : 0;
}

int takeCount(Settings& settings, const QString& key) {
    return static_cast<int>(std::clamp<double>(takeNumber(settings, key), 1, maxImageSide));
}

void takeSizes(Settings& settings, const TiffTags& tags, Description& description) {
    const QString unit = plainUnit(settings.take("unit"));
    const double spacing = std::abs(takeNumber(settings, "spacing"));
    if (!unit.isEmpty()) {
        description.pixelSize = sizeFromResolution(numberIn(findTag(tags, TIFFTAG_XRESOLUTION)),
                                                   numberIn(findTag(tags, TIFFTAG_YRESOLUTION)), unit);
    }
    if (!unit.isEmpty() || spacing > 0) {
        PixelSize size = description.pixelSize.value_or(PixelSize{.unit = unit});
        size.y = convertedLength(size.y, plainUnit(settings.take("yunit")), size.unit);
        size.z = convertedLength(spacing, plainUnit(settings.take("zunit")), size.unit);
        description.pixelSize = size;
    }
    if (const auto seconds = secondsIn(settings.value("tunit", "sec"))) {
        description.frameSeconds = takeNumber(settings, "finterval") * *seconds;
    }
}

void takeValues(Settings& settings, Description& description) {
    if (settings.contains("cf")) {
        Calibration calibration{.function = settings.take("cf").toInt(), .unit = settings.take("vunit")};
        for (int i = 0; settings.contains(QString("c%1").arg(i)); ++i) {
            calibration.coefficients.push_back(takeNumber(settings, QString("c%1").arg(i)));
        }
        description.calibration = calibration;
    }
    if (const ValueRange range{takeNumber(settings, "min"), takeNumber(settings, "max")};
        range.low < range.high) {
        description.displayRanges = {range};
    }
}

DisplayTable invertingTable() {
    DisplayTable table{};
    for (std::size_t i = 0; i < table.size(); ++i) {
        table[i] = static_cast<std::uint8_t>(255 - i % 256);
    }
    return table;
}

/// A whole file's display table. ImageJ stores one of 256 entries, even for 16-bit and float pixels.
std::vector<DisplayTable> tableInTags(const TiffTags& tags) {
    const TiffTag* map = findTag(tags, TIFFTAG_COLORMAP);
    const TiffTag* photometric = findTag(tags, TIFFTAG_PHOTOMETRIC);
    DisplayTable table{};
    if (map == nullptr || map->count != table.size()) {
        const bool isInverted = photometric != nullptr && numberIn(photometric) == PHOTOMETRIC_MINISWHITE;
        return isInverted ? std::vector{invertingTable()} : std::vector<DisplayTable>();
    }
    for (std::size_t i = 0; i < table.size(); ++i) {
        table[i] = static_cast<std::uint8_t>(static_cast<std::uint64_t>(numberIn(map, i)) >> 8);
    }
    return {table};
}

/// The bytes of an entry as numbers in the host's byte order.
template <typename Number>
std::vector<Number> numbersOf(const QByteArray& bytes, bool isSwapped) {
    std::vector<Number> numbers(bytes.size() / sizeof(Number));
    for (std::size_t i = 0; i < numbers.size(); ++i) {
        const auto stored = qFromUnaligned<Number>(bytes.constData() + i * sizeof(Number));
        numbers[i] = isSwapped ? qbswap(stored) : stored;
    }
    return numbers;
}

void readEntry(std::uint32_t kind, const QByteArray& bytes, bool isSwapped, Description& description) {
    if (kind == Info || kind == Labels) {
        const auto letters = numbersOf<quint16>(bytes, isSwapped);
        (kind == Info ? description.texts["Info"] : description.sliceLabels.emplace_back()) =
            QStringView(letters.data(), std::ssize(letters)).toString();
    } else if (kind == Ranges) {
        const auto ends = numbersOf<double>(bytes, isSwapped);
        description.displayRanges.clear();
        for (std::size_t i = 0; i + 1 < ends.size(); i += 2) {
            description.displayRanges.push_back({ends[i], ends[i + 1]});
        }
    } else if (kind == Tables && bytes.size() == sizeof(DisplayTable)) {
        std::ranges::copy(bytes, description.displayTables.emplace_back().begin());
    } else if (const Message name(GRIDLENS_TEXT("ImageJ's overlays and selections"));
               std::ranges::count(description.dropped, name) == 0) {
        description.dropped.push_back(name); // an overlay can hold the unfiltered picture
    }
}

/// Reads ImageJ's two tags: one has each entry's length, the other kinds, counts and then the entries.
void readEntries(const TiffTags& tags, bool isSwapped, Description& description) {
    const TiffTag* lengths = findTag(tags, imageJCountsTag);
    const TiffTag* data = findTag(tags, imageJDataTag);
    if (lengths == nullptr || data == nullptr) {
        return;
    }
    std::size_t index = 0;
    qsizetype done = 0;
    const auto nextEntry = [&] {
        const QByteArray bytes = data->value.mid(done, static_cast<qsizetype>(numberIn(lengths, index++)));
        done += bytes.size();
        return bytes;
    };
    const auto list = numbersOf<std::uint32_t>(nextEntry(), isSwapped);
    for (std::size_t i = 1; i + 1 < list.size() && list.front() == Mark; i += 2) {
        for (std::uint32_t entry = 0; entry < list[i + 1] && index < lengths->count; ++entry) {
            readEntry(list[i], nextEntry(), isSwapped, description);
        }
    }
}

TiffTags takeEntries(Description& description) {
    std::vector<std::uint32_t> list{Mark};
    std::vector<std::uint32_t> lengths{0};
    QByteArray entries;
    const auto add = [&](EntryKind kind, const void* bytes, std::size_t length) {
        if (list.size() == 1 || list[list.size() - 2] != kind) {
            list.insert(list.end(), {kind, 0});
        }
        ++list.back();
        lengths.push_back(static_cast<std::uint32_t>(length));
        entries.append(static_cast<const char*>(bytes), static_cast<qsizetype>(length));
    };
    if (const QString info = description.texts.take("Info"); !info.isEmpty()) {
        add(Info, info.utf16(), 2 * info.size());
    }
    for (const QString& label : std::exchange(description.sliceLabels, {})) {
        add(Labels, label.utf16(), 2 * label.size());
    }
    if (const auto ranges = std::exchange(description.displayRanges, {}); ranges.size() > 1) {
        add(Ranges, ranges.data(), ranges.size() * sizeof(ValueRange));
    }
    for (const DisplayTable& table : std::exchange(description.displayTables, {})) {
        add(Tables, table.data(), table.size());
    }
    if (list.size() == 1) {
        return {};
    }
    const QByteArray header = numbersTag(0, TIFF_LONG, list).value;
    lengths.front() = static_cast<std::uint32_t>(header.size());
    return {numbersTag(imageJCountsTag, TIFF_LONG, lengths),
            bytesTag(imageJDataTag, TIFF_BYTE, header + entries)};
}

QByteArray takeSettingsText(Description& description, const ImageShape& shape) {
    Settings others = std::exchange(description.imageJSettings, {});
    QByteArray text = "ImageJ=1.11a\n"; // the version that other programs claim, whose format still holds
    const auto add = [&](const QString& key, const QString& value) {
        text += escaped(key + '=' + value) + '\n';
    };
    const auto addNumber = [&](const QString& key, double value) { add(key, formatNumber(value).c_str()); };
    add("images", QString::number(shape.depth));
    const std::vector<StackAxis> axes = std::exchange(description.axes, {});
    for (const auto& [letter, key] : imageJAxes) {
        if (const auto axis = std::ranges::find(axes, letter, &StackAxis::letter); axis != axes.end()) {
            add(key, QString::number(axis->size));
        }
    }
    if (axes.size() > 1) {
        others["hyperstack"] = "true";
    }
    if (description.pixelSize && !description.pixelSize->unit.isEmpty()) {
        add("unit", description.pixelSize->unit == "µm" ? "um" : description.pixelSize->unit);
    }
    if (description.pixelSize && description.pixelSize->z > 0) {
        addNumber("spacing", description.pixelSize->z);
    }
    if (const double seconds = std::exchange(description.frameSeconds, 0); seconds > 0) {
        addNumber("finterval", seconds / secondsIn(others.value("tunit")).value_or(1));
    }
    if (const auto calibration = std::exchange(description.calibration, std::nullopt)) {
        add("cf", QString::number(calibration->function));
        for (std::size_t i = 0; i < calibration->coefficients.size(); ++i) {
            addNumber(QString("c%1").arg(i), calibration->coefficients[i]);
        }
        add("vunit", calibration->unit);
    }
    if (!description.displayRanges.empty()) {
        addNumber("min", description.displayRanges.front().low);
        addNumber("max", description.displayRanges.front().high);
    }
    for (const auto& [key, value] : others.asKeyValueRange()) {
        add(key, value);
    }
    return text;
}

} // namespace

std::int64_t describeFromImageJ(const TiffTags& tags, bool isSwapped, Description& description) {
    Settings settings;
    if (const TiffTag* text = findTag(tags, TIFFTAG_IMAGEDESCRIPTION)) {
        for (const QString& line : QString(text->value.constData()).split('\n')) {
            if (line.contains('=')) {
                settings[line.section('=', 0, 0).trimmed()] = unescaped(line.section('=', 1).trimmed());
            }
        }
    }
    settings.remove("ImageJ");
    const int images = takeCount(settings, "images");
    for (const auto& [letter, key] : imageJAxes) {
        if (const int size = takeCount(settings, key); size > 1) {
            description.axes.push_back({letter, size});
        }
    }
    takeSizes(settings, tags, description);
    takeValues(settings, description);
    readEntries(tags, isSwapped, description);
    if (description.displayTables.empty()) {
        description.displayTables = tableInTags(tags);
    }
    description.imageJSettings = settings;
    return images;
}

bool imageJHolds(const Description& description, PixelFormat format) {
    const auto* next = imageJAxes.begin();
    for (const StackAxis& axis : description.axes) {
        next = std::ranges::find(next, imageJAxes.end(), axis.letter, &std::pair<char, const char*>::first);
        if (next == imageJAxes.end()) {
            return false;
        }
        ++next;
    }
    const bool hasType = description.storedType.value_or(StoredType::Int16) == StoredType::Int16;
    return hasType && (format.channels == 1 || format == PixelFormat{3, SampleType::U8});
}

TiffTags takeImageJTags(Description& description, const ImageShape& shape) {
    TiffTags tags = resolutionTags(description.pixelSize.value_or(PixelSize()), true);
    tags.push_back(textTag(TIFFTAG_IMAGEDESCRIPTION, takeSettingsText(description, shape)));
    description.pixelSize.reset();
    if (description.displayTables == std::vector{invertingTable()} && shape.format.channels == 1) {
        description.displayTables.clear();
        tags.push_back(shortTag(TIFFTAG_PHOTOMETRIC, PHOTOMETRIC_MINISWHITE));
    } else if (description.displayTables.size() == 1 && shape.format.channels == 1) {
        std::vector<std::uint16_t> map;
        std::ranges::transform(std::exchange(description.displayTables, {}).front(), std::back_inserter(map),
                               [](int value) { return static_cast<std::uint16_t>(value << 8); });
        tags.push_back(numbersTag(TIFFTAG_COLORMAP, TIFF_SHORT, map));
        if (shape.format.type == SampleType::U8) {
            tags.push_back(shortTag(TIFFTAG_PHOTOMETRIC, PHOTOMETRIC_PALETTE));
        }
    }
    std::ranges::move(takeEntries(description), std::back_inserter(tags));
    return tags;
}

} // namespace gridlens::io
