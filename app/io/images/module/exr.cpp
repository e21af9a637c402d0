#include "app/io/images/codec/colour_space.hpp"
#include "app/io/images/codec/pixel_counter.hpp"
#include "app/io/images/module/module.hpp"

#include <ImfChannelList.h>
#include <ImfFrameBuffer.h>
#include <ImfIO.h>
#include <ImfInputPart.h>
#include <ImfMultiPartInputFile.h>
#include <ImfOutputFile.h>
#include <ImfPartType.h>
#include <ImfRgbaFile.h>
#include <ImfStandardAttributes.h>
#include <ImfStdIO.h>

#include <span>

#include <cstring>

namespace gridlens::io {
namespace {

/// OpenEXR's values are linear light. This attribute says that they are not, and holds their profile in
/// Base64.
constexpr const char* profileAttribute = "gridlens:profile";

/// Remembers why reading failed, because OpenEXR swallows some exceptions and rewords others.
class ExrInput : public Imf::IStream {
public:
    explicit ExrInput(ByteSource& source) : Imf::IStream(""), source_(source) {}

    bool read(char* target, int count) override {
        try {
            source_.read(target, count);
        } catch (...) {
            failure = std::current_exception();
            throw;
        }
        return source_.remaining() > 0;
    }

    std::uint64_t tellg() override { return source_.position(); }
    void seekg(std::uint64_t position) override { source_.seek(position); }

    std::exception_ptr failure;

private:
    ByteSource& source_;
};

/// The channels that open: those of one picture, or each as a slice of its own.
struct ExrChannels {
    explicit ExrChannels(const Imf::ChannelList& list) {
        for (auto channel = list.begin(); channel != list.end(); ++channel) {
            names.push_back(channel.name());
        }
        const qsizetype inFile = names.size();
        const bool hasAlpha = names.contains("A");
        isChroma = names.contains("RY") && names.contains("Y");
        if (isChroma || (names.contains("R") && names.contains("G") && names.contains("B"))) {
            names = hasAlpha ? QByteArrayList{"R", "G", "B", "A"} : QByteArrayList{"R", "G", "B"};
        } else if (names == QByteArrayList{"A", "Y"}) {
            names = {"Y", "Y", "Y", "A"};
        } else {
            isLight = names == QByteArrayList{"Y"};
            perPixel = 1;
        }
        perPixel = perPixel == 1 ? 1 : static_cast<int>(names.size());
        unused = std::max<qsizetype>(inFile - names.size(), 0);
    }

    QByteArrayList names;
    int perPixel = 0;
    bool isLight = true;
    bool isChroma = false; ///< stored as luminance and subsampled chroma
    qsizetype unused = 0;
};

ImageShape exrShape(const Imf::Header& header) {
    const ExrChannels channels(header.channels());
    const Imath::Box2i& window = header.dataWindow();
    const ImageShape slice =
        claimedShape(std::int64_t{window.max.x} - window.min.x + 1,
                     std::int64_t{window.max.y} - window.min.y + 1, {channels.perPixel, SampleType::F32});
    if (channels.names.empty()) {
        throw damagedHeader();
    }
    return checkedShape(slice.width, slice.height, channels.names.size() / channels.perPixel, slice.format);
}

std::span<float> floatsOf(HostImage& image, int y, int z) {
    return {image.writableRow<float>(y, z), image.shape().rowBytes() / sizeof(float)};
}

void readChromaPixels(ExrInput& input, const DecodeJob& job, HostImage& pixels) {
    input.seekg(0);
    Imf::RgbaInputFile file(input);
    const ImageShape& shape = pixels.shape();
    const int channels = shape.format.channels;
    PixelCounter counter(shape, job.progress);
    std::vector<Imf::Rgba> row(shape.width);
    file.setFrameBuffer(row.data() - file.dataWindow().min.x, 1, 0);
    for (int y = 0; y < shape.height; ++y) {
        file.readPixels(file.dataWindow().min.y + y);
        auto* target = pixels.writableRow<float>(y);
        for (const Imf::Rgba& pixel : row) {
            target = std::copy_n(std::array<float, 4>{pixel.r, pixel.g, pixel.b, pixel.a}.begin(), channels,
                                 target);
        }
        counter.add(shape.width);
    }
}

void readExrPixels(Imf::InputPart part, const ExrChannels& channels, const DecodeJob& job, Decoded& image) {
    const ImageShape& shape = image.pixels.shape();
    const Imath::Box2i window = part.header().dataWindow();
    const auto typeOf = [&](int index) {
        return part.header().channels()[channels.names[index].constData()].type;
    };
    const auto start = [&](int index, int y) {
        return image.pixels.writableRow<float>(y, index / channels.perPixel) + index % channels.perPixel;
    };
    Imf::FrameBuffer buffer;
    for (int index = static_cast<int>(channels.names.size()) - 1; index >= 0; --index) {
        buffer.insert(channels.names[index].constData(),
                      Imf::Slice::Make(typeOf(index) == Imf::UINT ? Imf::UINT : Imf::FLOAT, start(index, 0),
                                       window, shape.format.pixelBytes(), shape.pitchBytes()));
    }
    part.setFrameBuffer(buffer);
    constexpr int bandRows = 256;
    for (int y = 0; y < shape.height; y += bandRows) {
        part.readPixels(window.min.y + y, window.min.y + std::min(y + bandRows, shape.height) - 1);
        job.progress.advance(std::min(y + bandRows, shape.height), shape.height);
    }
    for (int index = 0; index < channels.names.size(); ++index) {
        const bool repeatsGray = index > 0 && channels.names[index] == channels.names.front();
        for (int y = 0; y < shape.height && (repeatsGray || typeOf(index) == Imf::UINT); ++y) {
            float* value = start(index, y);
            for (int x = 0; x < shape.width; ++x, value += channels.perPixel) {
                *value = repeatsGray ? value[-1] : image.narrowing(qFromUnaligned<std::uint32_t>(value));
            }
        }
    }
    const auto allAre = [&](Imf::PixelType type) {
        return std::ranges::all_of(channels.names, [&](const QByteArray& name) {
            return part.header().channels()[name.constData()].type == type;
        });
    };
    if (allAre(Imf::HALF) || allAre(Imf::UINT)) {
        image.description.storedType = allAre(Imf::HALF) ? StoredType::Half : StoredType::UInt32;
    }
}

/// OpenEXR's colours are multiplied by alpha. Light without any alpha, such as a glow, stays as it is.
void divideByAlpha(HostImage& pixels) {
    for (int y = 0; y < pixels.shape().height; ++y) {
        const std::span<float> row = floatsOf(pixels, y, 0);
        for (std::size_t i = 0; i < row.size(); ++i) {
            if (const float alpha = row[i - i % 4 + 3]; i % 4 < 3 && alpha > 0) {
                row[i] /= alpha;
            }
        }
    }
}

void describeExr(const Imf::Header& header, const ExrChannels& channels, Decoded& image) {
    Description& description = image.description;
    const ImageShape& shape = image.pixels.shape();
    const QStringList ofTheLayout{"chromaticities", "chunkCount", "dwaCompressionLevel",
                                  "tiles",          "type",       "version"};
    const Imf::Header required;
    QStringList unread;
    for (auto attribute = header.begin(); attribute != header.end(); ++attribute) {
        if (ofTheLayout.contains(attribute.name()) || required.find(attribute.name()) != required.end()) {
            continue;
        }
        if (const auto* text = dynamic_cast<const Imf::StringAttribute*>(&attribute.attribute())) {
            description.texts[attribute.name()] = QString::fromStdString(text->value());
        } else {
            unread << attribute.name();
        }
    }
    if (!unread.isEmpty()) {
        description.dropped.emplace_back(GRIDLENS_TEXT("OpenEXR's attributes %1"),
                                         unread.join(", ").toStdString());
    }
    if (description.texts.contains(profileAttribute)) {
        description.iccProfile = QByteArray::fromBase64(description.texts.take(profileAttribute).toLatin1());
    } else if (channels.isLight) {
        const Imf::Chromaticities given =
            Imf::hasChromaticities(header) ? Imf::chromaticities(header) : Imf::Chromaticities();
        description.iccProfile = profileOf({given.white.x, given.white.y, given.red.x, given.red.y,
                                            given.green.x, given.green.y, given.blue.x, given.blue.y},
                                           1, shape.format, "Linear light");
    }
    if (const double ratio = header.pixelAspectRatio(); ratio != 1) {
        description.pixelSize = PixelSize{.x = ratio};
    }
    if (shape.depth > 1) {
        description.axes = {{StackAxis::channel, shape.depth}};
        std::ranges::copy(channels.names, std::back_inserter(description.sliceLabels));
    }
    if (channels.unused > 0) {
        image.notes.push_back(extraChannelsNote(channels.unused));
    }
    if (header.dataWindow() != header.displayWindow()) {
        description.dropped.emplace_back(GRIDLENS_TEXT("the picture's place in a larger or smaller frame"));
    }
}

Decoded readExr(ExrInput& input, const DecodeJob& job) {
    // The size is checked before OpenEXR makes tables for it.
    job.source.skip(4);
    int version = job.source.littleEndian<int>();
    Imf::Header claimed;
    claimed.readFrom(input, version);
    if (claimed.hasType() && Imf::isDeepData(claimed.type())) {
        throw unsupported(Message(GRIDLENS_TEXT("several depths in each pixel")));
    }
    requireHostMemory(exrShape(claimed).imageBytes());

    input.seekg(0);
    Imf::MultiPartInputFile file(input, 0, false);
    if (!file.partComplete(0)) {
        throw cutOff();
    }
    const ExrChannels channels(file.header(0).channels());
    Decoded image;
    image.pixels = job.makeImage(exrShape(file.header(0)));
    if (channels.isChroma) {
        readChromaPixels(input, job, image.pixels);
    } else {
        readExrPixels(Imf::InputPart(file, 0), channels, job, image);
    }
    if (channels.perPixel == 4) {
        divideByAlpha(image.pixels);
    }
    describeExr(file.header(0), channels, image);
    if (file.parts() > 1) {
        image.notes.push_back(furtherPicturesNote(file.parts() - 1));
    }
    return image;
}

/// Takes the colour space, the pixels' proportions and the texts. Returns whether the values are linear
/// light.
bool takeExrAttributes(EncodeJob& job, Imf::Header& header) {
    Description& description = job.description;
    const QByteArray profile = std::exchange(description.iccProfile, {});
    const std::optional<Chromaticities> linear = linearChromaticities(profile);
    if (linear) {
        const auto point = [&](std::size_t first) {
            return Imath::V2f(Imath::V2d((*linear)[first], (*linear)[first + 1]));
        };
        Imf::addChromaticities(header, {point(2), point(4), point(6), point(0)});
    } else {
        header.insert(profileAttribute, Imf::StringAttribute(profile.toBase64().toStdString()));
        if (!job.rows.sourceFormat().isFloat() || !profile.isEmpty()) {
            job.notes.emplace_back(
                GRIDLENS_TEXT("The values were saved as they are, with white as 1. Other programs "
                              "take OpenEXR for linear light, and will show them too bright."));
        }
    }
    if (std::optional<PixelSize>& size = description.pixelSize) {
        header.pixelAspectRatio() = static_cast<float>(size->x / size->y);
        size = size->unit.isEmpty() ? std::nullopt : size;
    }
    description.texts.removeIf([&](const auto& text) {
        const std::string name = text.key().toStdString();
        const bool isFree =
            !name.empty() && name.size() < 32 && name != "type" && header.find(name) == header.end();
        if (isFree) {
            header.insert(name, Imf::StringAttribute(text.value().toStdString()));
        }
        return isFree;
    });
    return linear.has_value();
}

} // namespace

Decoded decodeExr(const DecodeJob& job) {
    ExrInput input(job.source);
    try {
        return readExr(input, job);
    } catch (const Iex::BaseExc& error) {
        if (input.failure) {
            std::rethrow_exception(input.failure);
        }
        throw damaged(
            Message::verbatim(QString(error.what()).section("\"\". ", -1).simplified().toStdString()));
    }
}

void encodeExr(EncodeJob& job) {
    const ImageShape& shape = job.rows.shape();
    const int channels = shape.format.channels;
    Imf::Header header(shape.width, shape.height);
    const bool isLinear = takeExrAttributes(job, header);
    const Imf::PixelType type = job.rows.numberKind().bytes == 2 ? Imf::HALF : Imf::FLOAT;
    Bytes row(job.rows.rowBytes());
    const std::size_t sampleBytes = job.rows.numberKind().bytes;
    Imf::FrameBuffer buffer;
    for (int channel = 0; channel < channels; ++channel) {
        const std::string name(1, channels == 1 ? 'Y' : "RGBA"[channel]);
        header.channels().insert(name, Imf::Channel(type));
        buffer.insert(name, Imf::Slice(type, reinterpret_cast<char*>(&row[channel * sampleBytes]),
                                       channels * sampleBytes, 0));
    }
    const auto multiplyByAlpha = [&]<typename Sample>(Sample* samples) {
        for (std::size_t i = 0; i < row.size() / sizeof(Sample); ++i) {
            if (const float alpha = samples[i - i % 4 + 3]; i % 4 < 3 && (alpha > 0 || !isLinear)) {
                samples[i] = samples[i] * alpha;
            }
        }
    };
    Imf::StdOSStream output; // OpenEXR seeks back to write its table of rows
    try {
        Imf::OutputFile file(output, header, 0);
        file.setFrameBuffer(buffer);
        for (int y = 0; y < shape.height; ++y) {
            std::memcpy(row.data(), job.rows.row(y), row.size());
            if (channels == 4) {
                type == Imf::HALF ? multiplyByAlpha(reinterpret_cast<Imath::half*>(row.data()))
                                  : multiplyByAlpha(reinterpret_cast<float*>(row.data()));
            }
            file.writePixels();
        }
    } catch (const Iex::BaseExc& error) {
        throw encoderFailed(error.what());
    }
    job.sink.write(output.str());
}

} // namespace gridlens::io
