#include "app/io/codec/canvas.hpp"
#include "app/io/codec/codec.hpp"
#include "app/io/codec/palette.hpp"

#include <optional>

namespace gridlens::io {
namespace {

constexpr unsigned maxCodeBits = 12;
constexpr unsigned maxCodes = 1U << maxCodeBits;

/// Unpacks the LZW codes of one frame into palette indices.
class LzwReader {
public:
    explicit LzwReader(ByteSource& source) : source_(source), rootBits_(source.byte()) {
        if (rootBits_ < 1 || rootBits_ > 8) {
            throw damagedPixels();
        }
        clear();
    }

    std::uint8_t next() {
        while (pending_.empty()) {
            expand(readCode());
        }
        const std::uint8_t index = pending_.back();
        pending_.pop_back();
        return index;
    }

private:
    /// A string of indices: an earlier string and one more index.
    struct Entry {
        unsigned prefix = 0;
        std::uint8_t last = 0;
    };

    unsigned clearCode() const { return 1U << rootBits_; }

    void clear() {
        codeBits_ = rootBits_ + 1;
        nextCode_ = clearCode() + 2;
        justCleared_ = true;
    }

    unsigned readCode() {
        for (; bitCount_ < codeBits_; bitCount_ += 8, --leftInBlock_) {
            if (leftInBlock_ == 0) {
                leftInBlock_ = source_.byte();
            }
            if (leftInBlock_ == 0) {
                throw damagedPixels();
            }
            bits_ |= unsigned{source_.byte()} << bitCount_;
        }
        const unsigned code = bits_ & ((1U << codeBits_) - 1);
        bits_ >>= codeBits_;
        bitCount_ -= codeBits_;
        return code;
    }

    void expand(unsigned code) {
        if (code == clearCode()) {
            clear();
            return;
        }
        const unsigned endCode = clearCode() + 1;
        if (code == endCode || code > nextCode_ || (code == nextCode_ && justCleared_)) {
            throw damagedPixels();
        }
        unsigned walk = code;
        if (code == nextCode_) {
            // The code that is about to be defined: the previous string and its own first index.
            pending_.push_back(first_);
            walk = previous_;
        }
        for (; walk > endCode; walk = table_[walk].prefix) {
            pending_.push_back(table_[walk].last);
        }
        first_ = static_cast<std::uint8_t>(walk);
        pending_.push_back(first_);

        if (!justCleared_ && nextCode_ < maxCodes) {
            table_[nextCode_++] = {previous_, first_};
        }
        if (nextCode_ >= 1U << codeBits_ && codeBits_ < maxCodeBits) {
            ++codeBits_;
        }
        previous_ = code;
        justCleared_ = false;
    }

    ByteSource& source_;
    unsigned rootBits_;
    unsigned codeBits_ = 0;
    unsigned nextCode_ = 0;
    bool justCleared_ = true;
    unsigned previous_ = 0;
    std::uint8_t first_ = 0; ///< of the previous string
    std::vector<Entry> table_ = std::vector<Entry>(maxCodes);
    Bytes pending_; ///< last index first
    unsigned bits_ = 0;
    unsigned bitCount_ = 0;
    unsigned leftInBlock_ = 0;
};

struct Frame {
    Region area;
    bool interlaced = false;
    std::vector<Palette::Colour> colours;
    std::uint64_t dataOffset = 0;
    std::uint64_t dataBytes = 0;
};

struct GifSurvey {
    int width = 0;
    int height = 0;
    std::optional<Frame> first;
    std::optional<std::size_t> transparentIndex;
    bool animated = false;
    QByteArray profile;
};

std::vector<Palette::Colour> readColours(ByteSource& source, unsigned flags) {
    std::vector<Palette::Colour> colours((flags & 0x80) != 0 ? 2U << (flags & 7) : 0);
    for (Palette::Colour& colour : colours) {
        colour = {source.byte(), source.byte(), source.byte(), 255};
    }
    return colours;
}

/// Passes a chain of data blocks, and collects them if there is a `target`.
void passBlocks(ByteSource& source, QByteArray* target = nullptr) {
    while (const std::size_t length = source.byte()) {
        if (target) {
            *target += source.read(length);
        } else {
            source.skip(length);
        }
    }
}

Frame passFrame(ByteSource& source) {
    Frame frame;
    for (int* field : {&frame.area.x, &frame.area.y, &frame.area.width, &frame.area.height}) {
        *field = source.littleEndian<std::uint16_t>();
    }
    const unsigned flags = source.byte();
    frame.interlaced = (flags & 0x40) != 0;
    frame.colours = readColours(source, flags);
    frame.dataOffset = source.position();
    source.skip(1);
    passBlocks(source);
    frame.dataBytes = source.position() - frame.dataOffset;
    return frame;
}

void readExtension(ByteSource& source, GifSurvey& survey) {
    constexpr unsigned graphicControl = 0xf9;
    constexpr unsigned application = 0xff;
    const unsigned label = source.byte();
    const QByteArray first = source.read(source.byte());
    if (label == graphicControl && !survey.first && first.size() >= 4 && (first[0] & 1) != 0) {
        survey.transparentIndex = static_cast<std::uint8_t>(first[3]);
    }
    if (!first.isEmpty()) {
        passBlocks(source, label == application && first == "ICCRGBG1012" ? &survey.profile : nullptr);
    }
}

/// Walks the whole file without decoding it, so that a cut in a later frame shows too.
GifSurvey surveyBlocks(const DecodeJob& job) {
    ByteSource& source = job.source;
    GifSurvey survey;
    source.skip(6);
    survey.width = source.littleEndian<std::uint16_t>();
    survey.height = source.littleEndian<std::uint16_t>();
    const unsigned flags = source.byte();
    source.skip(2);
    const std::vector<Palette::Colour> globalColours = readColours(source, flags);
    for (unsigned block = source.byte(); block != ';'; block = source.byte()) {
        job.progress.throwIfStopped();
        if (block == '!') {
            readExtension(source, survey);
        } else if (block == ',' && survey.first) {
            passFrame(source);
            survey.animated = true;
        } else if (block == ',') {
            survey.first = passFrame(source);
        } else if (block != 0) {
            throw damaged(Message(GRIDLENS_TEXT("it has a block of an unknown kind")));
        }
    }
    if (!survey.first || survey.first->area.width == 0 || survey.first->area.height == 0) {
        throw damaged(Message(GRIDLENS_TEXT("it holds no image")));
    }
    if (survey.first->colours.empty()) {
        survey.first->colours = globalColours;
    }
    // As browsers do, let the picture grow around a frame that sticks out.
    survey.width = std::max(survey.width, survey.first->area.x + survey.first->area.width);
    survey.height = std::max(survey.height, survey.first->area.y + survey.first->area.height);
    return survey;
}

Palette paletteOf(const GifSurvey& survey) {
    std::vector<Palette::Colour> colours = survey.first->colours;
    if (const auto index = survey.transparentIndex) {
        colours.resize(std::max(colours.size(), *index + 1), {0, 0, 0, 255});
        colours[*index][3] = 0;
    }
    if (survey.first->area != Region{0, 0, 0, survey.width, survey.height}) {
        colours.push_back({0, 0, 0, 0}); // what the frame leaves bare needs alpha
    }
    return {colours, survey.profile};
}

std::vector<int> rowOrder(const Frame& frame) {
    using Passes = std::vector<std::pair<int, int>>;
    std::vector<int> rows;
    for (const auto& [start, step] :
         frame.interlaced ? Passes{{0, 8}, {4, 8}, {2, 4}, {1, 2}} : Passes{{0, 1}}) {
        for (int y = start; y < frame.area.height; y += step) {
            rows.push_back(frame.area.y + y);
        }
    }
    return rows;
}

LoadedImage decodeGif(const DecodeJob& job) {
    const GifSurvey survey = surveyBlocks(job);
    const Frame& frame = *survey.first;
    const Palette palette = paletteOf(survey);
    const ImageShape shape = claimedShape(survey.width, survey.height, palette.format());
    // A code of more than a byte gives at most one pixel for each entry of the table.
    if (static_cast<std::uint64_t>(frame.area.width) * frame.area.height / maxCodes > frame.dataBytes) {
        throw damaged(Message(GRIDLENS_TEXT("it is too short for %1 pixels"), shape.sizeText()));
    }

    Canvas canvas(shape, {}, job.allocator, job.progress);
    Bytes pixels(shape.rowBytes());
    for (int y = 0; y < shape.height; ++y) {
        if (y < frame.area.y || y >= frame.area.y + frame.area.height) {
            canvas.putRow(pixels.data(), y);
        }
    }
    job.source.seek(frame.dataOffset);
    LzwReader reader(job.source);
    Bytes indices(frame.area.width);
    for (const int y : rowOrder(frame)) {
        std::ranges::generate(indices, [&] { return reader.next(); });
        palette.expand(indices.data(), 8, indices.size(),
                       &pixels[static_cast<std::size_t>(frame.area.x) * shape.format.pixelBytes()]);
        canvas.putRow(pixels.data(), y);
    }

    LoadedImage image{canvas.image(), survey.profile};
    if (survey.animated) {
        image.notes.push_back(firstFrameNote());
    }
    return image;
}

} // namespace

Codec gifCodec() {
    return {.name = "GIF",
            .endings = {"gif"},
            .recognises = [](std::string_view start) { return start.starts_with("GIF8"); },
            .decode = decodeGif};
}

} // namespace gridlens::io
