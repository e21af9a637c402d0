#include "app/io/images/codec/animation.hpp"
#include "app/io/images/codec/colour_space.hpp"
#include "app/io/images/module/boxes.hpp"
#include "app/io/images/module/module.hpp"

#include <jxl/decode_cxx.h>
#include <jxl/resizable_parallel_runner_cxx.h>
#include <jxl/version.h>

namespace gridlens::io {
namespace {

void checkJxl(JxlDecoderStatus status) {
    if (status != JXL_DEC_SUCCESS) {
        throw damagedPixels();
    }
}

/// One pass of libjxl over a file, which gets the bytes piece by piece so that it can be cancelled.
class JxlPass {
public:
    JxlPass(ByteSource& source, const Progress& progress, int events) : source_(source), progress_(progress) {
        source.seek(0);
        checkJxl(JxlDecoderSubscribeEvents(decoder(), events));
    }

    JxlDecoder* decoder() const { return decoder_.get(); }

    /// Decodes up to the next event, which is JXL_DEC_SUCCESS at the end.
    JxlDecoderStatus nextEvent() {
        JxlDecoderStatus status = JxlDecoderProcessInput(decoder());
        for (; status == JXL_DEC_NEED_MORE_INPUT; status = JxlDecoderProcessInput(decoder())) {
            if (source_.remaining() == 0) {
                throw cutOff();
            }
            progress_.advance(source_.position(), source_.size());
            const auto unread = static_cast<qsizetype>(JxlDecoderReleaseInput(decoder()));
            input_ = input_.last(unread) + source_.read(std::min<std::uint64_t>(
                                               source_.remaining(), std::max<qsizetype>(unread, 1 << 20)));
            checkJxl(JxlDecoderSetInput(decoder(), reinterpret_cast<const std::uint8_t*>(input_.constData()),
                                        input_.size()));
        }
        if (status == JXL_DEC_ERROR) {
            throw damagedPixels();
        }
        return status;
    }

private:
    ByteSource& source_;
    const Progress& progress_;
    QByteArray input_;
    JxlDecoderPtr decoder_ = JxlDecoderMake(nullptr);
};

struct JxlSurvey {
    JxlBasicInfo info{};
    ImageShape shape;
    std::vector<double> seconds; ///< of each frame
};

PixelFormat jxlFormat(const JxlBasicInfo& info) {
    const int channels = info.alpha_bits > 0 ? 4 : static_cast<int>(info.num_color_channels);
    const std::uint32_t bits = std::max(info.bits_per_sample, info.alpha_bits);
    if (info.exponent_bits_per_sample > 0 || bits > 16) {
        return {channels, SampleType::F32};
    }
    return {channels, bits > 8 ? SampleType::U16 : SampleType::U8};
}

void checkExtraChannels(const JxlPass& pass, const JxlBasicInfo& info, std::vector<Message>& notes) {
    for (std::uint32_t index = 0; index < info.num_extra_channels; ++index) {
        JxlExtraChannelInfo channel{};
        checkJxl(JxlDecoderGetExtraChannelInfo(pass.decoder(), index, &channel));
        if (channel.type == JXL_CHANNEL_BLACK) {
            throw unsupported(Message::verbatim("CMYK"));
        }
    }
    if (const std::uint32_t others = info.num_extra_channels - (info.alpha_bits > 0 ? 1 : 0); others > 0) {
        notes.push_back(extraChannelsNote(others));
    }
}

/// Reads the headers of the file and of every frame, and decodes no pixel.
JxlSurvey surveyJxl(const DecodeJob& job, Decoded& image) {
    const Progress onlyStops = job.progress.part(0, 100);
    JxlPass pass(job.source, onlyStops, JXL_DEC_BASIC_INFO | JXL_DEC_FRAME);
    JxlSurvey survey;
    JxlBasicInfo& info = survey.info;
    for (JxlDecoderStatus event = pass.nextEvent(); event != JXL_DEC_SUCCESS; event = pass.nextEvent()) {
        if (event == JXL_DEC_BASIC_INFO) {
            checkJxl(JxlDecoderGetBasicInfo(pass.decoder(), &info));
            checkExtraChannels(pass, info, image.notes);
        } else {
            JxlFrameHeader frame{};
            checkJxl(JxlDecoderGetFrameHeader(pass.decoder(), &frame));
            const double tick =
                1.0 * info.animation.tps_denominator / std::max(info.animation.tps_numerator, 1U);
            survey.seconds.push_back(frame.duration * tick);
        }
        survey.shape = checkedShape(info.xsize, info.ysize,
                                    std::max<std::int64_t>(std::ssize(survey.seconds), 1), jxlFormat(info));
    }
    return survey;
}

void readJxlBoxes(const DecodeJob& job, Decoded& image) {
    constexpr qsizetype longestBox = 64 << 20;
    job.source.seek(0);
    const QByteArray file = job.source.read(job.source.size());
    const JxlDecoderPtr owner = JxlDecoderMake(nullptr);
    JxlDecoder* decoder = owner.get();
    checkJxl(JxlDecoderSubscribeEvents(decoder, JXL_DEC_BOX));
    checkJxl(JxlDecoderSetDecompressBoxes(decoder, JXL_TRUE));
    checkJxl(
        JxlDecoderSetInput(decoder, reinterpret_cast<const std::uint8_t*>(file.constData()), file.size()));
    JxlDecoderCloseInput(decoder);
    QByteArray exif;
    QByteArray* box = nullptr;
    for (JxlDecoderStatus event = JXL_DEC_BOX;
         event == JXL_DEC_BOX || event == JXL_DEC_BOX_NEED_MORE_OUTPUT;) {
        event = JxlDecoderProcessInput(decoder);
        if (box != nullptr) {
            box->chop(static_cast<qsizetype>(JxlDecoderReleaseBoxBuffer(decoder)));
        }
        if (JxlBoxType type{}; event == JXL_DEC_BOX) {
            checkJxl(JxlDecoderGetBoxType(decoder, type, JXL_TRUE));
            const std::string_view name(type, sizeof type);
            QByteArray* const unlessExif = name == "xml " ? &image.description.xmp : nullptr;
            box = name == "Exif" ? &exif : unlessExif;
            box = box != nullptr && box->isEmpty() ? box : nullptr;
        }
        if (box != nullptr && (event == JXL_DEC_BOX || event == JXL_DEC_BOX_NEED_MORE_OUTPUT)) {
            const qsizetype filled = box->size();
            if (filled > longestBox) {
                throw damagedHeader();
            }
            box->resize(2 * filled + 4096);
            checkJxl(JxlDecoderSetBoxBuffer(decoder, reinterpret_cast<std::uint8_t*>(box->data()) + filled,
                                            box->size() - filled));
        }
    }
    image.exif = parseExifBox(exif);
    image.orientation = Orientation::fromExif(image.exif); // libjxl has turned the pixels
}

// libjxl 0.9 dropped an unused argument of the functions that take a target.
#if JPEGXL_NUMERIC_VERSION < JPEGXL_COMPUTE_NUMERIC_VERSION(0, 9, 0)
#define GRIDLENS_JXL_TARGET(which) nullptr, JXL_COLOR_PROFILE_TARGET_##which
#else
#define GRIDLENS_JXL_TARGET(which) JXL_COLOR_PROFILE_TARGET_##which
#endif

/// Chooses the colour space to decode into. Returns whether even an 8-bit file needs 16-bit pixels.
bool chooseJxlColours(JxlDecoder* decoder, const JxlBasicInfo& info) {
    if (info.uses_original_profile != JXL_FALSE ||
        JxlDecoderGetColorAsEncodedProfile(decoder, GRIDLENS_JXL_TARGET(ORIGINAL), nullptr) ==
            JXL_DEC_SUCCESS) {
        return false;
    }
    // A lossy file holds absolute colours, and libjxl cannot convert them to a profile. This space holds them
    // all.
    const JxlColorEncoding wide{.color_space =
                                    info.num_color_channels == 1 ? JXL_COLOR_SPACE_GRAY : JXL_COLOR_SPACE_RGB,
                                .white_point = JXL_WHITE_POINT_D65,
                                .primaries = JXL_PRIMARIES_2100,
                                .transfer_function = JXL_TRANSFER_FUNCTION_SRGB,
                                .rendering_intent = JXL_RENDERING_INTENT_RELATIVE};
    checkJxl(JxlDecoderSetPreferredColorProfile(decoder, &wide));
    return true;
}

void describeJxlColours(JxlDecoder* decoder, PixelFormat format, Description& description) {
    constexpr int displayP3 = 12;
    JxlColorEncoding encoding{};
    if (JxlDecoderGetColorAsEncodedProfile(decoder, GRIDLENS_JXL_TARGET(DATA), &encoding) ==
            JXL_DEC_SUCCESS &&
        encoding.white_point == JXL_WHITE_POINT_D65 && encoding.primaries != JXL_PRIMARIES_CUSTOM) {
        const int ofColours =
            encoding.primaries == JXL_PRIMARIES_P3 ? displayP3 : static_cast<int>(encoding.primaries);
        const int primaries =
            encoding.color_space == JXL_COLOR_SPACE_GRAY ? static_cast<int>(JXL_PRIMARIES_SRGB) : ofColours;
        if (describeCodePoints(primaries, encoding.transfer_function, format, description)) {
            return;
        }
    }
    std::size_t bytes = 0;
    checkJxl(JxlDecoderGetICCProfileSize(decoder, GRIDLENS_JXL_TARGET(DATA), &bytes));
    description.iccProfile.resize(static_cast<qsizetype>(bytes));
    checkJxl(JxlDecoderGetColorAsICCProfile(decoder, GRIDLENS_JXL_TARGET(DATA),
                                            reinterpret_cast<std::uint8_t*>(description.iccProfile.data()),
                                            bytes));
}

} // namespace

Decoded decodeJxl(const DecodeJob& job) {
    const bool hasBoxes = job.source.peek(1) != "\xFF";
    if (hasBoxes) {
        requireWholeBoxes(job.source);
    }
    Decoded image;
    JxlSurvey survey = surveyJxl(job, image);
    ImageShape& shape = survey.shape;
    // libjxl holds a frame as floats.
    requireHostMemory(shape.imageBytes() + std::uint64_t{16} * shape.width * shape.height);

    const JxlResizableParallelRunnerPtr threads = JxlResizableParallelRunnerMake(nullptr);
    JxlResizableParallelRunnerSetThreads(threads.get(),
                                         JxlResizableParallelRunnerSuggestThreads(shape.width, shape.height));
    JxlPass pass(job.source, job.progress, JXL_DEC_COLOR_ENCODING | JXL_DEC_FULL_IMAGE);
    checkJxl(JxlDecoderSetParallelRunner(pass.decoder(), JxlResizableParallelRunner, threads.get()));
    checkJxl(JxlDecoderSetUnpremultiplyAlpha(pass.decoder(), JXL_TRUE));
    int frames = 0;
    for (JxlDecoderStatus event = pass.nextEvent(); event != JXL_DEC_SUCCESS; event = pass.nextEvent()) {
        job.progress.throwIfStopped();
        if (event == JXL_DEC_COLOR_ENCODING) {
            if (chooseJxlColours(pass.decoder(), survey.info) && shape.format.type == SampleType::U8) {
                shape.format.type = SampleType::U16;
            }
            describeJxlColours(pass.decoder(), shape.format, image.description);
            image.pixels = job.makeImage(shape);
        } else if (event == JXL_DEC_NEED_IMAGE_OUT_BUFFER && frames < shape.depth) {
            const JxlDataType ofIntegers =
                shape.format.type == SampleType::U8 ? JXL_TYPE_UINT8 : JXL_TYPE_UINT16;
            const JxlPixelFormat layout{static_cast<std::uint32_t>(shape.format.channels),
                                        shape.format.isFloat() ? JXL_TYPE_FLOAT : ofIntegers,
                                        JXL_NATIVE_ENDIAN, shape.pitchBytes()};
            checkJxl(JxlDecoderSetImageOutBuffer(pass.decoder(), &layout,
                                                 image.pixels.writableRow(0, frames++), shape.sliceBytes()));
        } else if (event != JXL_DEC_FULL_IMAGE) {
            throw damagedPixels();
        }
    }
    if (frames < shape.depth) {
        throw cutOff();
    }
    describeFrames(survey.seconds, image.description);
    if (hasBoxes) {
        readJxlBoxes(job, image);
    }
    job.progress.advance(1, 1);
    return image;
}

} // namespace gridlens::io
