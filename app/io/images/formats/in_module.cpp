// The formats whose decoders lie in gridlens-codecs.so. They are recognised here, so that other files never
// load it.
#include "app/io/images/module/module.hpp"
#include "gpu/platform/this_process.hpp"

namespace gridlens::io {
namespace {

const CodecModule& codecModule() {
    static const void* const loaded = loadFromModule("gridlens-codecs.so", "gridlensCodecs");
    return *static_cast<const CodecModule*>(loaded);
}

/// The first box lists the standards that the file follows, four letters each.
bool hasBrand(std::string_view start, std::initializer_list<std::string_view> brands) {
    if (start.size() < 12 || start.substr(4, 4) != "ftyp") {
        return false;
    }
    const std::string_view box = start.substr(0, qFromBigEndian<std::uint32_t>(start.data()));
    return std::ranges::any_of(
        brands, [&](std::string_view brand) { return box.find(brand) != std::string_view::npos; });
}

} // namespace

Codec heicCodec() {
    return {.name = "HEIC",
            .endings = {"heic", "heif", "hif"},
            .recognises =
                [](std::string_view start) { return hasBrand(start, {"heic", "heix", "hevc", "mif1"}); },
            .decode = [](const DecodeJob& job) { return codecModule().decodeHeif(job); }};
}

Codec avifCodec() {
    return {.name = "AVIF",
            .endings = {"avif"},
            .recognises = [](std::string_view start) { return hasBrand(start, {"avif", "avis"}); },
            .decode = heicCodec().decode};
}

Codec jxlCodec() {
    using namespace std::string_view_literals;
    return {.name = "JPEG XL",
            .endings = {"jxl"},
            .recognises =
                [](std::string_view start) {
                    return start.starts_with("\xFF\x0A") || start.starts_with("\0\0\0\x0CJXL "sv);
                },
            .decode = [](const DecodeJob& job) { return codecModule().decodeJxl(job); }};
}

Codec exrCodec() {
    return {.name = "OpenEXR",
            .endings = {"exr"},
            .recognises = [](std::string_view start) { return start.starts_with("\x76\x2F\x31\x01"); },
            .decode = [](const DecodeJob& job) { return codecModule().decodeExr(job); },
            .storedFormat = [](PixelFormat format,
                               std::string_view) { return PixelFormat{format.channels, SampleType::F32}; },
            .encode = [](EncodeJob& job) { codecModule().encodeExr(job); },
            .holdsType = [](StoredType type) { return type == StoredType::Half; }};
}

} // namespace gridlens::io
