#include "app/io/images/formats/tiff_stack.hpp"
#include "app/io/images/formats/tiff_writer.hpp"

namespace gridlens::io {
namespace {

/// Decodes pages into the slices of a canvas, and gives each note only once.
class PageReader {
public:
    PageReader(Canvas& canvas, Decoded& image) : canvas_(canvas), image_(image) {}

    void read(const TiffFile& file, const TiffPage& page, const std::optional<PixelRun>& run, int slice) {
        canvas_.startSlice(slice, page.orientation);
        if (page.model == TiffPage::Model::YCbCr) {
            readYCbCr(file, page, canvas_);
        } else {
            TiffPixels pixels(page, converterFor(page), canvas_, image_.narrowing);
            readBlocks(file, page, run, pixels, canvas_, slice);
        }
        if (page.unusedSamples() > 0) {
            note(extraChannelsNote(page.unusedSamples()));
        }
        if (!file.complaint().empty() && !std::exchange(warned_, true)) {
            note(warningNote(file.complaint()));
        }
    }

private:
    void note(const Message& message) {
        if (std::ranges::count(image_.notes, message) == 0) {
            image_.notes.push_back(message);
        }
    }

    /// A converter is slow to make, and the pages of a stack nearly always share one.
    const SrgbConverter* converterFor(const TiffPage& page) {
        if (!page.needsSrgbConversion()) {
            return nullptr;
        }
        const std::pair key(page.isLab() ? SrgbConverter::Model::Lab : SrgbConverter::Model::Cmyk,
                            page.profile);
        if (!converter_ || key != converterKey_) {
            converterKey_ = key;
            note(converter_.emplace(key.first, key.second).note());
        }
        return &*converter_;
    }

    Canvas& canvas_;
    Decoded& image_;
    std::optional<SrgbConverter> converter_;
    std::pair<SrgbConverter::Model, QByteArray> converterKey_;
    bool warned_ = false;
};

Decoded decodeTiff(const DecodeJob& job) {
    TiffFile file(job.source);
    Decoded image;
    const TiffStack stack = surveyStack(file, job.progress, image);
    const TiffPage first(file);
    requireRoomForPixels(file, first);
    ImageShape shape = first.shape;
    shape.depth *= static_cast<int>(stack.pages);

    Canvas canvas(shape, first.orientation, job.allocator, job.progress);
    image.pixels = canvas.image();
    PageReader reader(canvas, image);
    const bool sharesDirectory = stack.pages > std::ssize(stack.directories);
    for (int index = 0; index < stack.pages; ++index) {
        if (index > 0 && !sharesDirectory) {
            file.goToPage(stack.directories[index]);
        }
        const TiffPage page(file);
        // Another program may have rewritten the file since the survey.
        if (page.orientation.upright(page.shape) != first.orientation.upright(first.shape)) {
            throw damagedHeader();
        }
        std::optional<PixelRun> run =
            sharesDirectory || page.layers > 1 ? findPixelRun(file, page) : std::nullopt;
        if (run && sharesDirectory) {
            run->offset += index * run->bytes;
        }
        reader.read(file, page, run, index * first.shape.depth);
        if (page.storedType() != first.storedType()) {
            image.description.storedType.reset();
        }
    }
    return image;
}

bool recognises(std::string_view start) {
    using namespace std::string_view_literals;
    const std::string_view magic = start.substr(0, 4);
    return magic == "II*\0"sv || magic == "MM\0*"sv || magic == "II+\0"sv || magic == "MM\0+"sv;
}

} // namespace

Codec tiffCodec() {
    return {.name = "TIFF",
            .endings = {"tif", "tiff"},
            .recognises = recognises,
            .decode = decodeTiff,
            .storedFormat = [](PixelFormat format, std::string_view) { return format; },
            .encode = writeTiff,
            .holdsStacks = true,
            .holdsType = [](StoredType) { return true; }};
}

} // namespace gridlens::io
