#include "gpu/core/pixel_format.hpp"

#include "gpu/base/error.hpp"
#include "gpu/base/text.hpp"

namespace gridlens {

std::string PixelFormat::name() const {
    const std::string colour = hasAlpha() ? "rgba" : "rgb";
    return (channels == 1 ? "gray" : colour) + std::to_string(8 * sampleBytes()) + (isFloat() ? "f" : "");
}

Message PixelFormat::title() const {
    const Message colour = Message::verbatim(hasAlpha() ? "RGBA" : "RGB");
    const Message model = channels == 1 ? Message(GRIDLENS_TEXT("Gray")) : colour;
    return isFloat() ? Message(GRIDLENS_TEXT("%1 float"), model)
                     : Message(GRIDLENS_TEXT("%1 %2-bit"), model, 8 * sampleBytes());
}

PixelFormat parsePixelFormat(std::string_view name) {
    std::vector<std::string> names;
    for (const PixelFormat& format : allPixelFormats) {
        if (format.name() == name) {
            return format;
        }
        names.push_back(format.name());
    }
    throw Error(ErrorKind::Usage,
                Message(GRIDLENS_TEXT("There is no pixel format '%1'. %2"), name, suggestName(name, names)));
}

} // namespace gridlens
