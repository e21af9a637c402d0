#include "app/io/images/codec/canvas.hpp"
#include "app/io/images/codec/codec.hpp"
#include "app/io/images/codec/colour_profile.hpp"
#include "app/io/images/codec/jump_guard.hpp"
#include "app/io/images/description/tiff_tags.hpp"
#include "app/io/images/description/units.hpp"
#include "app/io/images/formats/jpeg_markers.hpp"

#include <cstdio> // jpeglib.h needs FILE

#include <jpeglib.h>

#include <jerror.h>

#include <optional>
#include <span>

namespace gridlens::io {
namespace {

enum JfifUnit : std::uint8_t { NoUnit, Inch, Centimetre };

/// What reading and writing share: libjpeg's errors as exceptions, and its first warning.
struct Jpeg {
    Jpeg() {
        jpeg_std_error(&errors);
        errors.error_exit = [](j_common_ptr state) {
            of(state).guard.callback([&] { throw failure(state); });
        };
        errors.emit_message = [](j_common_ptr state, int level) {
            if (level < 0 && of(state).hasRunOut) {
                of(state).guard.callback([] { throw cutOff(); });
            }
            if (level < 0 && of(state).firstWarning.empty()) {
                of(state).firstWarning = textOf(state);
            }
        };
    }
    Jpeg(const Jpeg&) = delete;
    Jpeg& operator=(const Jpeg&) = delete;

    template <typename Derived = Jpeg>
    static Derived& of(const auto* state) {
        return static_cast<Derived&>(*static_cast<Jpeg*>(state->client_data));
    }

    jpeg_error_mgr errors = {};
    JumpGuard guard;
    std::string firstWarning;
    Bytes buffer = Bytes(64 << 10);
    bool hasRunOut = false; ///< the file has ended without its end marker

private:
    static std::string textOf(j_common_ptr state) {
        char text[JMSG_LENGTH_MAX] = {};
        state->err->format_message(state, text);
        return text;
    }

    static Error failure(j_common_ptr state) {
        if (of(state).hasRunOut) {
            return cutOff();
        }
        const std::string text = textOf(state);
        switch (state->err->msg_code) {
        case JERR_OUT_OF_MEMORY:
            throw std::bad_alloc();
        case JERR_BAD_PRECISION:
            return unsupportedDepth(state->err->msg_parm.i[0]);
        case JERR_IMAGE_TOO_BIG:
            return fileError(
                Message(GRIDLENS_TEXT("it is too large: the limit for JPEG is %1 pixels a side."),
                        JPEG_MAX_DIMENSION));
        case JERR_SOF_UNSUPPORTED:
            return unsupported(Message(GRIDLENS_TEXT("lossless or hierarchical JPEG")));
        default:
            return state->is_decompressor ? damaged(Message::verbatim(text)) : encoderFailed(text);
        }
    }
};

struct Reader : Jpeg {
    explicit Reader(ByteSource& bytes) : source(bytes) {
        state.err = &errors;
        state.client_data = static_cast<Jpeg*>(this);
        guard.call([&] { jpeg_create_decompress(&state); });
        input.init_source = input.term_source = [](j_decompress_ptr) {};
        input.fill_input_buffer = refill;
        input.skip_input_data = skip;
        input.resync_to_restart = jpeg_resync_to_restart;
        state.src = &input;
    }
    ~Reader() { jpeg_destroy_decompress(&state); }

    ByteSource& source;
    jpeg_decompress_struct state = {};
    jpeg_source_mgr input = {};
    jpeg_progress_mgr monitor = {};
    Progress scanProgress;

private:
    /// Some phones leave out the end marker, so one is invented. If libjpeg then misses any data, it warns or
    /// fails, and both mean that the file is cut off.
    static boolean refill(j_decompress_ptr state) {
        auto& self = of<Reader>(state);
        self.guard.callback([&] {
            self.input.bytes_in_buffer = self.source.readSome(self.buffer.data(), self.buffer.size());
            if (self.input.bytes_in_buffer == 0) {
                // With arithmetic coding, libjpeg reads on past the marker without a warning.
                if (std::exchange(self.hasRunOut, true) || state->input_scan_number == 0 ||
                    state->arith_code) {
                    throw cutOff();
                }
                self.buffer[0] = 0xff;
                self.buffer[1] = JPEG_EOI;
                self.input.bytes_in_buffer = 2;
            }
            self.input.next_input_byte = self.buffer.data();
        });
        return TRUE;
    }

    static void skip(j_decompress_ptr state, long count) {
        auto& self = of<Reader>(state);
        const std::size_t wanted = std::max(count, 0L);
        const std::size_t buffered = std::min(wanted, self.input.bytes_in_buffer);
        self.input.next_input_byte += buffered;
        self.input.bytes_in_buffer -= buffered;
        self.source.seek(self.source.position() + wanted - buffered);
    }
};

struct JpegWriter : Jpeg {
    explicit JpegWriter(ByteSink& bytes) : sink(bytes) {
        state.err = &errors;
        state.client_data = static_cast<Jpeg*>(this);
        guard.call([&] { jpeg_create_compress(&state); });
        output.init_destination = [](j_compress_ptr jpeg) { of<JpegWriter>(jpeg).drain(0); };
        output.empty_output_buffer = [](j_compress_ptr jpeg) -> boolean {
            of<JpegWriter>(jpeg).drain(of(jpeg).buffer.size());
            return TRUE;
        };
        output.term_destination = [](j_compress_ptr jpeg) {
            of<JpegWriter>(jpeg).drain(of(jpeg).buffer.size() - jpeg->dest->free_in_buffer);
        };
        state.dest = &output;
    }
    ~JpegWriter() { jpeg_destroy_compress(&state); }

    void drain(std::size_t count) {
        guard.callback([&] { sink.write(buffer.data(), count); });
        output.next_output_byte = buffer.data();
        output.free_in_buffer = buffer.size();
    }

    ByteSink& sink;
    jpeg_compress_struct state = {};
    jpeg_destination_mgr output = {};
};

/// Reads all of the description but the colour profile.
void readDescription(const Reader& file, Decoded& image) {
    const jpeg_decompress_struct& state = file.state;
    std::vector<JpegMarker> markers;
    for (const auto* marker = state.marker_list; marker; marker = marker->next) {
        markers.push_back(
            {marker->marker, QByteArray(reinterpret_cast<const char*>(marker->data), marker->data_length)});
    }
    describeFromMarkers(markers, image);
    image.orientation = Orientation::fromExif(image.exif);
    image.description.pixelSize = sizeFromTags(image.exif);
    if (!image.description.pixelSize && state.density_unit <= Centimetre) {
        constexpr std::array units{"", "inch", "cm"};
        image.description.pixelSize =
            sizeFromResolution(state.X_density, state.Y_density, units.at(state.density_unit));
    }
}

/// A file can end between two scans. Each component must have had one, and each coefficient its last bit.
bool hasAllScans(const jpeg_decompress_struct& state) {
    for (int component = 0; component < state.num_components; ++component) {
        if (state.comp_info[component].quant_table == nullptr ||
            (state.coef_bits != nullptr && std::ranges::count(state.coef_bits[component], 0) != DCTSIZE2)) {
            return false;
        }
    }
    return true;
}

QByteArray readProfile(Reader& file) {
    JOCTET* bytes = nullptr;
    unsigned length = 0;
    file.guard.call([&] { jpeg_read_icc_profile(&file.state, &bytes, &length); });
    const std::unique_ptr<JOCTET, void (*)(void*)> owner(bytes, std::free);
    return {reinterpret_cast<const char*>(bytes), static_cast<qsizetype>(length)};
}

std::uint64_t blockCount(const Reader& file) {
    std::uint64_t blocks = 0;
    for (const jpeg_component_info& component : std::span(file.state.comp_info, file.state.num_components)) {
        blocks += std::uint64_t{component.width_in_blocks} * component.height_in_blocks;
    }
    return blocks;
}

/// Returns the progress that is left for the rows: a progressive file is read whole before the first.
Progress startDecoding(Reader& file, const Progress& progress) {
    bool manyScans = false;
    file.guard.call([&] { manyScans = jpeg_has_multiple_scans(&file.state) != 0; });
    if (manyScans) {
        requireHostMemory(blockCount(file) * sizeof(JBLOCK));
        file.scanProgress = progress.part(0, 2);
        file.monitor.progress_monitor = [](j_common_ptr state) {
            auto& self = Jpeg::of<Reader>(state);
            self.guard.callback(
                [&] { self.scanProgress.advance(self.source.position(), self.source.size()); });
        };
        file.state.progress = &file.monitor;
    }
    file.guard.call([&] { jpeg_start_decompress(&file.state); });
    file.state.progress = nullptr;
    if (file.hasRunOut && !hasAllScans(file.state)) {
        throw cutOff();
    }
    return manyScans ? progress.part(1, 2) : progress;
}

/// Converts a row of CMYK pixels, and leaves the RGB pixels at its start.
void convertInks(const SrgbConverter& converter, bool inverted, Bytes& row) {
    const std::size_t width = row.size() / 4;
    std::vector<std::uint16_t> inks(row.size());
    std::vector<std::uint16_t> rgb(3 * width);
    std::ranges::transform(row, inks.begin(), [&](int ink) { return 257 * (inverted ? 255 - ink : ink); });
    converter.convert(inks.data(), rgb.data(), width);
    std::ranges::transform(rgb, row.begin(), [](unsigned value) { return rescale(value, 65535, 255); });
}

Decoded decodeJpeg(const DecodeJob& job) {
    Reader file(job.source);
    jpeg_decompress_struct& state = file.state;
    file.guard.call([&] {
        for (const int marker : describingMarkers) {
            jpeg_save_markers(&state, marker, 0xffff);
        }
        jpeg_read_header(&state, TRUE);
    });
    if (state.out_color_space == JCS_UNKNOWN) {
        throw unsupported(Message(GRIDLENS_TEXT("%1 channels"), state.num_components));
    }
    if (state.data_precision != 8) {
        throw unsupportedDepth(state.data_precision);
    }
    const ImageShape shape = claimedShape(state.image_width, state.image_height,
                                          {state.num_components == 1 ? 1 : 3, SampleType::U8});
    // Huffman coding spends at least one bit on each block.
    if (!state.arith_code && blockCount(file) / 8 > job.source.size()) {
        throw cutOff();
    }

    Decoded image;
    readDescription(file, image);
    image.description.iccProfile = readProfile(file);
    std::optional<SrgbConverter> converter;
    if (state.out_color_space == JCS_CMYK) {
        converter.emplace(SrgbConverter::Model::Cmyk, std::exchange(image.description.iccProfile, {}));
        image.notes.push_back(converter->note());
    }
    Canvas canvas(shape, image.orientation, job.allocator, startDecoding(file, job.progress));
    Bytes row(static_cast<std::size_t>(shape.width) * state.output_components);
    for (int y = 0; y < shape.height; ++y) {
        JSAMPROW samples = row.data();
        file.guard.call([&] { jpeg_read_scanlines(&state, &samples, 1); });
        if (converter) {
            // Adobe's programs store 255 for no ink.
            convertInks(*converter, state.saw_Adobe_marker != 0, row);
        }
        canvas.putRow(row.data(), y);
    }
    file.guard.call([&] { jpeg_finish_decompress(&state); });

    image.pixels = canvas.image();
    if (!file.firstWarning.empty()) {
        image.notes.push_back(warningNote(file.firstWarning));
    }
    return image;
}

/// JFIF holds only whole numbers. A size that is left in the description goes into Exif.
void setDensity(jpeg_compress_struct& state, Description& description) {
    const PixelSize size = description.pixelSize.value_or(PixelSize());
    const auto [x, xDivisor] = fractionOf(size.unit.isEmpty() ? size.y / size.x : 1 / size.x);
    const auto [y, yDivisor] = size.unit.isEmpty() ? std::array{xDivisor, 1U} : fractionOf(1 / size.y);
    const bool isWhole =
        size.unit.isEmpty() || ((size.unit == "inch" || size.unit == "cm") && xDivisor == 1 && yDivisor == 1);
    if (isWhole && std::min(x, y) > 0 && std::max(x, y) <= UINT16_MAX) {
        const JfifUnit unlessInch = size.unit == "cm" ? Centimetre : NoUnit;
        state.density_unit = size.unit == "inch" ? Inch : unlessInch;
        state.X_density = static_cast<UINT16>(x);
        state.Y_density = static_cast<UINT16>(y);
        if (description.exif.empty()) {
            description.pixelSize.reset();
        }
    }
}

void encodeJpeg(EncodeJob& job) {
    constexpr int defaultQuality = 95;
    constexpr qsizetype maxProfileBytes = qsizetype{255} * 65519;
    const ImageShape& shape = job.rows.shape();
    Description& description = job.description;
    const QByteArray profile = description.iccProfile.size() <= maxProfileBytes
                                   ? std::exchange(description.iccProfile, {})
                                   : QByteArray();

    JpegWriter file(job.sink);
    jpeg_compress_struct& state = file.state;
    state.image_width = shape.width;
    state.image_height = shape.height;
    state.input_components = shape.format.channels;
    state.in_color_space = shape.format.channels == 1 ? JCS_GRAYSCALE : JCS_RGB;
    file.guard.call([&] { jpeg_set_defaults(&state); });
    setDensity(state, description);
    const std::vector<JpegMarker> markers = takeMarkers(description, shape);
    file.guard.call([&] {
        jpeg_set_quality(&state, job.quality > 0 ? job.quality : defaultQuality, TRUE);
        // Colour at half the resolution would blur the very detail that a filter changes.
        state.comp_info[0].h_samp_factor = state.comp_info[0].v_samp_factor = 1;
        jpeg_start_compress(&state, TRUE);
        for (const JpegMarker& marker : markers) {
            jpeg_write_marker(&state, marker.code, reinterpret_cast<const JOCTET*>(marker.data.constData()),
                              static_cast<unsigned>(marker.data.size()));
        }
        if (!profile.isEmpty()) {
            jpeg_write_icc_profile(&state, reinterpret_cast<const JOCTET*>(profile.constData()),
                                   static_cast<unsigned>(profile.size()));
        }
        for (int y = 0; y < shape.height; ++y) {
            auto* row = const_cast<JSAMPROW>(job.rows.row(y));
            jpeg_write_scanlines(&state, &row, 1);
        }
        jpeg_finish_compress(&state);
    });
}

} // namespace

Codec jpegCodec() {
    return {.name = "JPEG",
            .endings = {"jpg", "jpeg"},
            .recognises = [](std::string_view start) { return start.starts_with("\xff\xd8"); },
            .decode = decodeJpeg,
            .storedFormat =
                [](PixelFormat format, std::string_view) {
                    return PixelFormat{std::min(format.channels, 3), SampleType::U8};
                },
            .encode = encodeJpeg,
            .maxSide = JPEG_MAX_DIMENSION};
}

} // namespace gridlens::io
