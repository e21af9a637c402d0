#include "app/io/images/formats/png_chunks.hpp"

#include "app/io/images/codec/colour_space.hpp"
#include "app/io/images/description/exif.hpp"
#include "app/io/images/description/iptc.hpp"
#include "app/io/images/description/units.hpp"
#include "app/io/images/description/xmp.hpp"

#include <QRegularExpression>

#include <zlib.h>

namespace gridlens::io {
namespace {

constexpr const char* xmpKeyword = "XML:com.adobe.xmp";
/// The limit for all chunks of the description together, and again for what their texts expand to.
constexpr std::uint64_t mostDescriptionBytes = 64 << 20;

QByteArray bigEndianBytes(std::uint64_t value) {
    QByteArray bytes(4, '\0');
    qToBigEndian(static_cast<quint32>(value), bytes.data());
    return bytes;
}

/// The big-endian 32-bit word at `index`; 0 past the end.
std::uint32_t wordAt(const QByteArray& data, qsizetype index) {
    return data.size() >= 4 * (index + 1) ? qFromBigEndian<quint32>(data.constData() + 4 * index) : 0;
}

QByteArray chunkBytesOf(const PngChunk& chunk) {
    const QByteArray body = chunk.type + chunk.data;
    return bigEndianBytes(chunk.data.size()) + body +
           bigEndianBytes(crc32_z(0, reinterpret_cast<const Bytef*>(body.constData()), body.size()));
}

QByteArray dataOfChunk(const std::vector<PngChunk>& chunks, const char* type) {
    const auto found = std::ranges::find(chunks, QByteArray(type), &PngChunk::type);
    return found != chunks.end() ? found->data : QByteArray();
}

AnimationFrame readFrameControl(ByteSource& source) {
    source.skip(4);
    AnimationFrame frame;
    for (int* field : {&frame.area.width, &frame.area.height, &frame.area.x, &frame.area.y}) {
        *field =
            static_cast<int>(std::min<std::int64_t>(source.bigEndian<std::uint32_t>(), maxImageSide + 1));
    }
    const double numerator = source.bigEndian<std::uint16_t>();
    const double denominator = source.bigEndian<std::uint16_t>();
    frame.seconds = numerator / (denominator > 0 ? denominator : 100);
    frame.afterwards = static_cast<AnimationFrame::Afterwards>(std::min<int>(source.byte(), 2));
    frame.blends = source.byte() != 0;
    return frame;
}

/// Inflates `packed`, and takes its size off `allowance`. Empty if it is damaged or exceeds the allowance.
QByteArray inflated(const QByteArray& packed, std::uint64_t& allowance) {
    QByteArray text(static_cast<qsizetype>(std::min<std::uint64_t>(allowance, 1032 * packed.size())),
                    Qt::Uninitialized);
    uLongf length = text.size();
    const int status = uncompress(reinterpret_cast<Bytef*>(text.data()), &length,
                                  reinterpret_cast<const Bytef*>(packed.constData()), packed.size());
    allowance -= length;
    return status == Z_OK ? text.first(static_cast<qsizetype>(length)) : QByteArray();
}

/// A text chunk's text, in UTF-8.
QByteArray textOfChunk(const PngChunk& chunk, std::uint64_t& allowance) {
    const QByteArray rest = chunk.data.mid(chunk.data.indexOf('\0') + 1);
    if (chunk.type != "iTXt") {
        return QString::fromLatin1(chunk.type == "tEXt" ? rest : inflated(rest.mid(1), allowance)).toUtf8();
    }
    // Two bytes on compression, the language and the translated keyword come before the text.
    const QByteArray text = rest.mid(rest.indexOf('\0', rest.indexOf('\0', 2) + 1) + 1);
    return rest.startsWith('\1') ? inflated(text, allowance) : text;
}

void readText(const QString& keyword, const QByteArray& text, Decoded& image) {
    // These repeat Exif or describe the old file, as ImageMagick and thumbnailers write them.
    static const QRegularExpression outdated("^(exif|date|thumb|xmp|png|jpeg|tiff|icc):|^Raw profile",
                                             QRegularExpression::CaseInsensitiveOption);
    // ImageMagick also writes whole blocks as text: a name, a length, and then hexadecimal digits.
    const auto block = [&] { return QByteArray::fromHex(text.split('\n').mid(3).join()); };
    const QString kind = keyword.startsWith("Raw profile type ") ? keyword.section(' ', -1).toLower() : "";
    Description& description = image.description;
    if (keyword == xmpKeyword || kind == "xmp") {
        description.xmp = kind.isEmpty() ? text : block();
    } else if ((kind == "exif" || kind == "app1") && image.exif.empty()) {
        image.exif = parseExif(block());
    } else if (kind == "iptc" || kind == "8bim") {
        description.iptc = block().startsWith("8BIM") ? iptcInPhotoshopResources(block()) : block();
    } else if (!text.isEmpty() && !keyword.isEmpty() && !keyword.contains(outdated)) {
        description.texts[keyword] = text;
    }
}

/// Reads the colour space from its chunks, in the order of precedence that the PNG standard gives.
void readColourSpace(const std::vector<PngChunk>& chunks, PixelFormat format, Decoded& image) {
    Description& description = image.description;
    if (const QByteArray points = dataOfChunk(chunks, "cICP"); points.size() == 4) {
        Description named;
        if (points[3] == 1 && describeCodePoints(points[0], points[1], format, named)) {
            description.iccProfile = named.iccProfile;
            description.codePoints = named.codePoints;
            return;
        }
        if (description.iccProfile.isEmpty()) {
            image.notes.push_back(unknownColoursNote());
        }
    }
    if (!description.iccProfile.isEmpty() || !dataOfChunk(chunks, "sRGB").isEmpty()) {
        return;
    }
    Chromaticities xy = srgbChromaticities;
    bool hasOwnPrimaries = false;
    const QByteArray primaries = dataOfChunk(chunks, "cHRM");
    for (qsizetype i = 0; primaries.size() == 32 && format.channels > 1 && i < 8; ++i) {
        xy[i] = wordAt(primaries, i) / 1e5;
        hasOwnPrimaries = hasOwnPrimaries || std::abs(xy[i] - srgbChromaticities[i]) > 0.002;
    }
    // Programs write a gamma of 2.2 for sRGB.
    const std::uint32_t stored = wordAt(dataOfChunk(chunks, "gAMA"), 0);
    const double gamma = stored > 0 ? 1e5 / stored : 0;
    if (hasOwnPrimaries || (gamma > 0 && std::abs(gamma - 2.2) > 0.03)) {
        description.iccProfile = profileOf(
            xy, gamma, format, gamma > 0 ? QString("Gamma %1").arg(gamma, 0, 'g', 3) : "PNG's primaries");
    }
}

PngChunk textChunk(const QString& keyword, const QByteArray& text) {
    const bool isAscii =
        std::ranges::all_of(text, [](char letter) { return static_cast<signed char>(letter) > 0; });
    const bool isPlain = isAscii && keyword != xmpKeyword;
    return {isPlain ? "tEXt" : "iTXt",
            keyword.toLatin1().left(79) + QByteArray(isPlain ? 1 : 5, '\0') + text};
}

/// libpng refuses a profile of version 4 whose length is not a multiple of 4.
PngChunk profileChunk(QByteArray profile) {
    if (constexpr int versionOffset = 8; profile[versionOffset] >= 4) {
        profile.append(-profile.size() & 3, '\0');
        profile.replace(0, 4, bigEndianBytes(profile.size()));
    }
    constexpr int qtLengthBytes = 4;
    return {"iCCP", "ICC profile" + QByteArray(2, '\0') + qCompress(profile).sliced(qtLengthBytes)};
}

} // namespace

PngSurvey surveyChunks(const DecodeJob& job) {
    static const QByteArrayList kept{"IHDR", "PLTE", "tRNS", "eXIf", "pHYs", "cICP",
                                     "sRGB", "gAMA", "cHRM", "tEXt", "zTXt", "iTXt"};
    ByteSource& source = job.source;
    PngSurvey survey;
    bool isAnimated = false;
    std::uint64_t allowance = mostDescriptionBytes;
    source.seek(pngSignature.size());
    for (QByteArray type; type != "IEND";) {
        job.progress.throwIfStopped();
        const auto length = source.bigEndian<std::uint32_t>();
        type = source.read(4);
        source.require(length + std::uint64_t{4});
        const std::uint64_t next = source.position() + length + 4;
        const std::uint32_t sequenceBytes = type == "fdAT" ? 4 : 0;
        isAnimated = isAnimated || type == "acTL";
        survey.compressedBytes += type == "IDAT" ? length : 0;
        if (type == "fcTL" && isAnimated) {
            survey.frames.push_back({readFrameControl(source)});
        } else if ((type == "IDAT" || type == "fdAT") && !survey.frames.empty() && length >= sequenceBytes) {
            survey.frames.back().data.emplace_back(source.position() + sequenceBytes, length - sequenceBytes);
        } else if (type == "IDAT") {
            survey.hasStillPicture = true;
        } else if (constexpr std::uint64_t upkeep = 256;
                   kept.contains(type) && length + upkeep <= allowance) {
            allowance -= length + upkeep;
            survey.chunks.push_back({type, source.read(length)});
        }
        source.seek(next);
    }
    return survey;
}

QByteArray frameAsFile(ByteSource& source, const PngSurvey& survey, const PngFrame& frame) {
    const Region& area = frame.frame.area;
    QByteArray file = QByteArrayView(pngSignature).toByteArray();
    file += chunkBytesOf({"IHDR", bigEndianBytes(area.width) + bigEndianBytes(area.height) +
                                      dataOfChunk(survey.chunks, "IHDR").mid(8)});
    for (const char* type : {"PLTE", "tRNS"}) {
        if (const QByteArray data = dataOfChunk(survey.chunks, type); !data.isEmpty()) {
            file += chunkBytesOf({type, data});
        }
    }
    for (const auto& [offset, length] : frame.data) {
        source.seek(offset);
        file += chunkBytesOf({"IDAT", source.read(length)});
    }
    return file + chunkBytesOf({"IEND"});
}

void describeFromChunks(const std::vector<PngChunk>& chunks, PixelFormat format, Decoded& image) {
    if (const QByteArray exif = dataOfChunk(chunks, "eXIf"); !exif.isEmpty()) {
        image.exif = parseExif(exif);
        // Only this chunk turns the picture: viewers ignore the orientation in Exif that is stored as text.
        image.orientation = Orientation::fromExif(image.exif);
    }
    if (const QByteArray size = dataOfChunk(chunks, "pHYs"); size.size() == 9) {
        image.description.pixelSize = size[8] == 1 ? sizeFromPixelsPerMetre(wordAt(size, 0), wordAt(size, 1))
                                                   : sizeFromResolution(wordAt(size, 0), wordAt(size, 1), "");
    }
    std::uint64_t allowance = mostDescriptionBytes;
    for (const PngChunk& chunk : chunks) {
        if (chunk.type.endsWith("Xt")) {
            readText(QString::fromLatin1(chunk.data.constData()), textOfChunk(chunk, allowance), image);
        }
    }
    readColourSpace(chunks, format, image);
}

std::vector<PngChunk> takeChunks(Description& description, const ImageShape& shape) {
    std::vector<PngChunk> chunks;
    if (!description.codePoints.isEmpty()) {
        chunks.push_back({"cICP", description.codePoints});
    }
    if (!description.iccProfile.isEmpty()) {
        chunks.push_back(profileChunk(std::exchange(description.iccProfile, {})));
    }
    const std::optional<PixelSize> size = description.pixelSize;
    if (const auto counts = takePixelsPerMetre(description)) {
        chunks.push_back({"pHYs", bigEndianBytes((*counts)[0]) + bigEndianBytes((*counts)[1]) + '\1'});
    } else if (size && size->unit.isEmpty()) {
        const auto [x, y] = fractionOf(size->y / size->x, INT32_MAX);
        chunks.push_back({"pHYs", bigEndianBytes(x) + bigEndianBytes(y) + '\0'});
        description.pixelSize.reset();
    }
    if (!description.exif.empty() || description.pixelSize) {
        Description both{.pixelSize = size, .exif = description.exif};
        if (const QByteArray exif = takeExifBlock(both, shape); !exif.isEmpty()) {
            chunks.push_back({"eXIf", exif});
            description.exif.clear();
            description.pixelSize = both.pixelSize;
        }
    }
    if (!description.xmp.isEmpty()) {
        chunks.push_back(textChunk(xmpKeyword, xmpPacket(std::exchange(description.xmp, {}), shape)));
    }
    for (const QMap<QString, QString> texts = std::exchange(description.texts, {});
         const QString& keyword : texts.keys()) {
        chunks.push_back(textChunk(keyword, texts[keyword].toUtf8()));
    }
    return chunks;
}

} // namespace gridlens::io
