#include "app/io/images/codec/colour_space.hpp"
#include "app/io/images/codec/pixel_counter.hpp"
#include "app/io/images/module/boxes.hpp"
#include "app/io/images/module/module.hpp"

#include <libheif/heif.h>

#include <bit>

#include <cstring>

namespace gridlens::io {
namespace {

template <typename Object>
using HeifOwner = std::unique_ptr<Object, void (*)(const Object*)>;

void checkHeif(const heif_error& error) {
    if (error.code == heif_error_Ok) {
        return;
    }
    if (error.subcode == heif_suberror_End_of_data) {
        throw cutOff();
    }
    const Message cause = Message::verbatim(QByteArray(error.message).simplified().toStdString());
    const bool isUnsupported =
        error.code == heif_error_Unsupported_feature || error.code == heif_error_Unsupported_filetype;
    throw isUnsupported ? unsupported(cause) : damaged(cause);
}

void readHeifMetadata(const heif_image_handle* handle, Decoded& image) {
    std::vector<heif_item_id> blocks(heif_image_handle_get_number_of_metadata_blocks(handle, nullptr));
    heif_image_handle_get_list_of_metadata_block_IDs(handle, nullptr, blocks.data(),
                                                     static_cast<int>(blocks.size()));
    for (const heif_item_id block : blocks) {
        QByteArray bytes(static_cast<qsizetype>(heif_image_handle_get_metadata_size(handle, block)), '\0');
        checkHeif(heif_image_handle_get_metadata(handle, block, bytes.data()));
        if (std::string_view(heif_image_handle_get_metadata_type(handle, block)) == "Exif") {
            image.exif = parseExifBox(bytes);
        } else if (std::string_view(heif_image_handle_get_metadata_content_type(handle, block)) ==
                   "application/rdf+xml") {
            image.description.xmp = bytes;
        }
    }
    // libheif turns the pixels as the file's boxes say. Exif's orientation repeats that, and tells whether
    // the description's x and y are swapped.
    image.orientation = Orientation::fromExif(image.exif);
}

using CodePoints = std::unique_ptr<heif_color_profile_nclx, void (*)(heif_color_profile_nclx*)>;

/// The colour code points of the file, or else of its compressed picture; null if neither has any.
CodePoints codePointsOf(const heif_image_handle* handle, const heif_image* picture) {
    heif_color_profile_nclx* points = nullptr;
    if (heif_image_handle_get_nclx_color_profile(handle, &points).code != heif_error_Ok) {
        heif_image_get_nclx_color_profile(picture, &points);
    }
    return {points, heif_nclx_color_profile_free};
}

/// libheif turns a gray picture into RGB without heeding a limited range, where 16 is black and 235 is white.
/// Only a second decoding tells whether a picture was stored as gray.
template <typename Sample>
void mendLimitedGray(const heif_image_handle* handle, HostImage& pixels) {
    const ImageShape& shape = pixels.shape();
    const int channels = shape.format.channels;
    for (int y = 0; y < shape.height; ++y) {
        for (int x = 0; x < shape.width; ++x) {
            if (const auto* pixel = pixels.row<Sample>(y) + x * channels;
                pixel[0] != pixel[1] || pixel[0] != pixel[2]) {
                return;
            }
        }
    }
    heif_image* stored = nullptr;
    checkHeif(heif_decode_image(handle, &stored, heif_colorspace_undefined, heif_chroma_undefined, nullptr));
    const HeifOwner<heif_image> owner(stored, heif_image_release);
    const CodePoints points = codePointsOf(handle, stored);
    const int bits = heif_image_get_bits_per_pixel_range(stored, heif_channel_Y);
    if (heif_image_get_chroma_format(stored) != heif_chroma_monochrome || !points ||
        points->full_range_flag != 0 || bits < 8 || divideUp(bits, 8) != sizeof(Sample) ||
        heif_image_get_width(stored, heif_channel_Y) != shape.width ||
        heif_image_get_height(stored, heif_channel_Y) != shape.height) {
        return;
    }
    const unsigned black = 16U << (bits - 8);
    const unsigned white = 235U << (bits - 8);
    int pitch = 0;
    const std::uint8_t* rows = heif_image_get_plane_readonly(stored, heif_channel_Y, &pitch);
    for (int y = 0; y < shape.height; ++y) {
        const auto* gray = reinterpret_cast<const Sample*>(rows + std::ptrdiff_t{y} * pitch);
        auto* target = pixels.writableRow<Sample>(y);
        for (int x = 0; x < shape.width; ++x) {
            const unsigned level = std::clamp<unsigned>(gray[x], black, white) - black;
            std::fill_n(target + x * channels, 3,
                        rescale(level, white - black, std::numeric_limits<Sample>::max()));
        }
    }
}

/// A profile comes first. Without one, the file or else its compressed picture may give code points.
void readHeifColours(const heif_image_handle* handle, const heif_image* picture, Decoded& image) {
    QByteArray& profile = image.description.iccProfile;
    profile.resize(static_cast<qsizetype>(heif_image_handle_get_raw_color_profile_size(handle)));
    if (!profile.isEmpty()) {
        checkHeif(heif_image_handle_get_raw_color_profile(handle, profile.data()));
        return;
    }
    const CodePoints points = codePointsOf(handle, picture);
    if (points != nullptr && !describeCodePoints(points->color_primaries, points->transfer_characteristics,
                                                 image.pixels.shape().format, image.description)) {
        image.notes.push_back(unknownColoursNote());
    }
}

/// Spreads 10 and 12 bits over 16, and takes premultiplied alpha out of the colours.
template <typename Sample>
void copyHeifRow(const std::uint8_t* source, Sample* target, const ImageShape& shape, unsigned white,
                 bool premultiplied) {
    constexpr unsigned fullWhite = std::numeric_limits<Sample>::max();
    std::memcpy(target, source, shape.rowBytes());
    for (std::size_t i = 0; (white != fullWhite || premultiplied) && i < shape.rowBytes() / sizeof(Sample);
         ++i) {
        const unsigned top = premultiplied && i % 4 < 3 ? target[i - i % 4 + 3] : white;
        target[i] =
            static_cast<Sample>(top > 0 ? rescale(std::min<unsigned>(target[i], top), top, fullWhite) : 0);
    }
}

} // namespace

Decoded decodeHeif(const DecodeJob& job) {
    const bool hasSequence = requireWholeBoxes(job.source).contains("moov");
    static const heif_error started = heif_init(nullptr);
    checkHeif(started);
    requireHostMemory(2 * job.source.size());
    const QByteArray bytes = job.source.read(job.source.size());
    const std::unique_ptr<heif_context, void (*)(heif_context*)> context(heif_context_alloc(),
                                                                         heif_context_free);
    heif_context_set_maximum_image_size_limit(context.get(), maxImageSide);
    checkHeif(
        heif_context_read_from_memory_without_copy(context.get(), bytes.constData(), bytes.size(), nullptr));
    heif_image_handle* handle = nullptr;
    checkHeif(heif_context_get_primary_image_handle(context.get(), &handle));
    const HeifOwner<heif_image_handle> handleOwner(handle, heif_image_handle_release);

    const bool hasAlpha = heif_image_handle_has_alpha_channel(handle) != 0;
    const bool isDeep = heif_image_handle_get_luma_bits_per_pixel(handle) > 8;
    const PixelFormat format{hasAlpha ? 4 : 3, isDeep ? SampleType::U16 : SampleType::U8};
    // libheif holds the picture twice while it converts the colours.
    requireHostMemory(
        3 * claimedShape(heif_image_handle_get_width(handle), heif_image_handle_get_height(handle), format)
                .imageBytes());
    static_assert(std::endian::native == std::endian::little);
    const heif_chroma deepLayout =
        hasAlpha ? heif_chroma_interleaved_RRGGBBAA_LE : heif_chroma_interleaved_RRGGBB_LE;
    const heif_chroma byteLayout = hasAlpha ? heif_chroma_interleaved_RGBA : heif_chroma_interleaved_RGB;
    heif_image* picture = nullptr;
    checkHeif(
        heif_decode_image(handle, &picture, heif_colorspace_RGB, isDeep ? deepLayout : byteLayout, nullptr));
    const HeifOwner<heif_image> pictureOwner(picture, heif_image_release);

    const ImageShape shape = claimedShape(heif_image_get_width(picture, heif_channel_interleaved),
                                          heif_image_get_height(picture, heif_channel_interleaved), format);
    const int bits = heif_image_get_bits_per_pixel_range(picture, heif_channel_interleaved);
    int pitch = 0;
    const std::uint8_t* rows = heif_image_get_plane_readonly(picture, heif_channel_interleaved, &pitch);
    if (rows == nullptr || std::cmp_less(pitch, shape.rowBytes()) || (isDeep && (bits <= 8 || bits > 16))) {
        throw damagedPixels();
    }
    Decoded image;
    image.pixels = job.makeImage(shape);
    const bool premultiplied = hasAlpha && heif_image_handle_is_premultiplied_alpha(handle) != 0;
    PixelCounter counter(shape, job.progress);
    for (int y = 0; y < shape.height; ++y) {
        const std::uint8_t* row = rows + std::ptrdiff_t{y} * pitch;
        isDeep ? copyHeifRow(row, image.pixels.writableRow<std::uint16_t>(y), shape, (1U << bits) - 1,
                             premultiplied)
               : copyHeifRow(row, image.pixels.writableRow<std::uint8_t>(y), shape, 255, premultiplied);
        counter.add(shape.width);
    }
    (isDeep ? mendLimitedGray<std::uint16_t> : mendLimitedGray<std::uint8_t>)(handle, image.pixels);
    readHeifMetadata(handle, image);
    readHeifColours(handle, picture, image);
    if (hasSequence) {
        image.notes.emplace_back(
            GRIDLENS_TEXT("The file is an animation, of which only the still picture was opened."));
    } else if (const int pictures = heif_context_get_number_of_top_level_images(context.get());
               pictures > 1) {
        image.notes.push_back(furtherPicturesNote(pictures - 1));
    }
    if (heif_image_handle_get_number_of_auxiliary_images(handle, LIBHEIF_AUX_IMAGE_FILTER_OMIT_ALPHA) > 0) {
        image.description.dropped.emplace_back(GRIDLENS_TEXT("the depth or gain map"));
    }
    return image;
}

} // namespace gridlens::io
