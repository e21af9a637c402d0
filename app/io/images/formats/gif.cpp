#include "app/io/images/codec/animation.hpp"
#include "app/io/images/codec/palette.hpp"

#include <gif_lib.h>

#include <span>

namespace gridlens::io {
namespace {

/// giflib reading from the start of a source, with its failures as exceptions.
class GifFile {
public:
    explicit GifFile(ByteSource& source) : source_(source) {
        source.seek(0);
        int error = 0;
        gif_.reset(DGifOpen(this, read, &error));
        check(gif_ ? GIF_OK : GIF_ERROR);
    }
    GifFile(const GifFile&) = delete;
    GifFile& operator=(const GifFile&) = delete;

    GifFileType* handle() const { return gif_.get(); }

    void check(int status) const {
        if (readFailure_) {
            std::rethrow_exception(readFailure_);
        }
        if (status != GIF_OK) {
            throw gif_ ? damagedPixels() : damagedHeader();
        }
    }

    /// Moves to the pixels of the next frame, and returns false at the end of the file.
    bool nextFrame() {
        control = {.TransparentColor = NO_TRANSPARENT_COLOR};
        while (true) {
            // Some programs pad between blocks with zeros, which giflib would refuse.
            while (source_.peek(1) == std::string(1, '\0')) {
                source_.skip(1);
            }
            GifRecordType record = UNDEFINED_RECORD_TYPE;
            check(DGifGetRecordType(handle(), &record));
            if (record == IMAGE_DESC_RECORD_TYPE) {
                check(DGifGetImageHeader(handle()));
            }
            if (record != EXTENSION_RECORD_TYPE) {
                return record == IMAGE_DESC_RECORD_TYPE;
            }
            readExtension();
        }
    }

    /// Skips the frame's compressed pixels, and returns their length.
    std::uint64_t skipPixels() const {
        const std::uint64_t start = source_.position();
        GifByteType* block = nullptr;
        do {
            check(DGifGetCodeNext(handle(), &block));
        } while (block != nullptr);
        return source_.position() - start;
    }

    AnimationFrame frame() const {
        using Afterwards = AnimationFrame::Afterwards;
        const GifImageDesc& image = gif_->Image;
        const Afterwards unlessCleared =
            control.DisposalMode == DISPOSE_PREVIOUS ? Afterwards::Restore : Afterwards::Keep;
        return {.area = {image.Left, image.Top, 0, image.Width, image.Height},
                .afterwards = control.DisposalMode == DISPOSE_BACKGROUND ? Afterwards::Clear : unlessCleared,
                .seconds = control.DelayTime / 100.0};
    }

    Palette palette() const {
        std::vector<Palette::Colour> colours;
        if (const ColorMapObject* map =
                gif_->Image.ColorMap != nullptr ? gif_->Image.ColorMap : gif_->SColorMap) {
            for (const GifColorType& colour : std::span(map->Colors, map->ColorCount)) {
                colours.push_back({colour.Red, colour.Green, colour.Blue, 255});
            }
        }
        if (const int index = control.TransparentColor; index != NO_TRANSPARENT_COLOR) {
            colours.resize(std::max<std::size_t>(colours.size(), index + 1), {0, 0, 0, 255});
            colours[index][3] = 0;
        }
        return {colours, profile};
    }

    GraphicsControlBlock control = {};
    QByteArray profile;

private:
    static int read(GifFileType* gif, GifByteType* target, int count) {
        auto& self = *static_cast<GifFile*>(gif->UserData);
        try {
            self.source_.read(target, count);
            return count;
        } catch (...) {
            self.readFailure_ = std::current_exception();
            return 0;
        }
    }

    /// An extension is a chain of blocks, each with its length in its first byte.
    void readExtension() {
        int code = 0;
        GifByteType* block = nullptr;
        check(DGifGetExtension(handle(), &code, &block));
        const auto bytes = [&] { return QByteArray(reinterpret_cast<const char*>(block + 1), block[0]); };
        if (block != nullptr && code == GRAPHICS_EXT_FUNC_CODE) {
            DGifExtensionToGCB(block[0], block + 1, &control);
        }
        const bool isProfile =
            block != nullptr && code == APPLICATION_EXT_FUNC_CODE && bytes() == "ICCRGBG1012";
        while (block != nullptr) {
            check(DGifGetExtensionNext(handle(), &block));
            if (isProfile && block != nullptr) {
                profile += bytes();
            }
        }
    }

    ByteSource& source_;
    std::exception_ptr readFailure_;
    std::unique_ptr<GifFileType, void (*)(GifFileType*)> gif_{
        nullptr, [](GifFileType* gif) { DGifCloseFile(gif, nullptr); }};
};

struct GifSurvey {
    ImageShape shape;
    std::vector<AnimationFrame> frames;
};

/// Walks the whole file without decoding it, so that a file cut off in a later frame is refused at once.
GifSurvey surveyGif(const DecodeJob& job) {
    GifFile file(job.source);
    GifSurvey survey;
    int width = file.handle()->SWidth;
    int height = file.handle()->SHeight;
    int channels = 1;
    bool isBare = true;
    while (file.nextFrame()) {
        job.progress.throwIfStopped();
        const AnimationFrame& frame = survey.frames.emplace_back(file.frame());
        const ImageShape patch = claimedShape(frame.area.width, frame.area.height, {1, SampleType::U8});
        // A code of more than a byte gives at most one pixel for each of the table's 4096 entries.
        if (patch.imageBytes() / 4096 > file.skipPixels()) {
            throw damaged(Message(GRIDLENS_TEXT("it is too short for %1 pixels"), patch.sizeText()));
        }
        // As browsers do, let the picture grow around a frame that sticks out.
        width = std::max(width, frame.area.x + frame.area.width);
        height = std::max(height, frame.area.y + frame.area.height);
        // Over earlier frames, a transparent pixel only means that nothing changes.
        channels = std::max(channels, std::min(file.palette().format().channels, isBare ? 4 : 3));
        isBare = frame.afterwards == AnimationFrame::Afterwards::Clear ||
                 (frame.afterwards == AnimationFrame::Afterwards::Restore && isBare);
    }
    if (survey.frames.empty()) {
        throw damaged(Message(GRIDLENS_TEXT("it holds no image")));
    }
    survey.shape = checkedShape(width, height, std::ssize(survey.frames),
                                {leavesGaps(survey.frames, width, height) ? 4 : channels, SampleType::U8});
    return survey;
}

HostImage readGifPatch(const GifFile& file, const Palette& palette, const Progress& progress) {
    using Passes = std::vector<std::pair<int, int>>;
    const GifImageDesc& image = file.handle()->Image;
    HostImage patch({image.Width, image.Height, 1, palette.format()});
    Bytes indices(image.Width);
    for (const auto& [start, step] :
         image.Interlace ? Passes{{0, 8}, {4, 8}, {2, 4}, {1, 2}} : Passes{{0, 1}}) {
        for (int y = start; y < image.Height; y += step) {
            progress.throwIfStopped();
            file.check(DGifGetLine(file.handle(), indices.data(), image.Width));
            palette.expand(indices.data(), 8, indices.size(), patch.writableRow<std::uint8_t>(y));
        }
    }
    return patch;
}

Decoded decodeGif(const DecodeJob& job) {
    const GifSurvey survey = surveyGif(job);
    FramePlayer player(survey.shape, {}, job);
    GifFile file(job.source);
    Decoded image;
    std::vector<double> seconds;
    for (const AnimationFrame& frame : survey.frames) {
        // Another program may have rewritten the file since the survey.
        if (!file.nextFrame() || file.frame().area != frame.area) {
            throw damagedHeader();
        }
        const Palette palette = file.palette();
        player.play(frame, readGifPatch(file, palette, job.progress));
        palette.noteMissingEntries(image.notes);
        seconds.push_back(frame.seconds);
    }
    image.pixels = player.image();
    image.description.iccProfile = file.profile;
    describeFrames(seconds, image.description);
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
