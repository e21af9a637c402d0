#include "app/io/images/formats/tiff_file.hpp"

#include <cstdio>

namespace gridlens::io {
namespace {

TiffFile& fileOf(void* handle) {
    return *static_cast<TiffFile*>(handle);
}

/// A message of libtiff as one line, without the empty file name that it puts in front.
std::string formatted(const char* format, va_list arguments) {
    char text[256] = {};
    std::vsnprintf(text, sizeof text, format, arguments);
    const QByteArray line = QByteArray(text).simplified();
    return (line.startsWith(": ") ? line.mid(2) : line).toStdString();
}

} // namespace

template <typename Move>
void TiffFile::enterPage(const Move& move) {
    undeclaredChannels_ = false;
    error_.clear();
    check(move());
    // Unknown and odd tags are common and harmless.
    error_.clear();
    complaint_.clear();
}

TiffFile::TiffFile(ByteSource& source) : source_(source) {
    const std::unique_ptr<TIFFOpenOptions, void (*)(TIFFOpenOptions*)> options(TIFFOpenOptionsAlloc(),
                                                                               TIFFOpenOptionsFree);
    if (!options) {
        throw std::bad_alloc();
    }
    TIFFOpenOptionsSetErrorHandlerExtR(options.get(), onError, this);
    TIFFOpenOptionsSetWarningHandlerExtR(options.get(), onWarning, this);
    // No table or strip is much larger than the file, and no decoder needs more than a block's pixels.
    constexpr std::uint64_t allowance = 1 << 30;
    TIFFOpenOptionsSetMaxSingleMemAlloc(options.get(), static_cast<tmsize_t>(8 * source.size() + allowance));

    const auto write = [](thandle_t, void*, tmsize_t) -> tmsize_t { return -1; };
    const auto close = [](thandle_t) { return 0; };
    const auto size = [](thandle_t handle) -> toff_t { return fileOf(handle).size(); };
    enterPage([&] {
        tiff_.reset(TIFFClientOpenExt("", "rm", this, read, write, seek, close, size, nullptr, nullptr,
                                      options.get()));
        return tiff_ != nullptr;
    });
    fromImageJ_ = std::string_view(tag<const char*>(TIFFTAG_IMAGEDESCRIPTION, "")).starts_with("ImageJ=");
}

bool TiffFile::nextPage() {
    if (TIFFLastDirectory(handle())) {
        return false;
    }
    enterPage([&] { return TIFFReadDirectory(handle()) != 0; });
    return true;
}

void TiffFile::goToPage(std::uint64_t offset) {
    enterPage([&] { return TIFFSetSubDirectory(handle(), offset) != 0; });
}

void TiffFile::check(bool succeeded) const {
    if (readFailure_) {
        std::rethrow_exception(readFailure_);
    }
    if (!succeeded) {
        const std::string& cause = error_.empty() ? complaint_ : error_;
        throw cause.empty() ? damagedPixels() : damaged(Message::verbatim(cause));
    }
}

tmsize_t TiffFile::read(thandle_t handle, void* target, tmsize_t count) {
    try {
        fileOf(handle).source_.read(target, count);
        return count;
    } catch (...) {
        fileOf(handle).readFailure_ = std::current_exception();
        return 0;
    }
}

toff_t TiffFile::seek(thandle_t handle, toff_t offset, int whence) {
    ByteSource& source = fileOf(handle).source_;
    if (whence != SEEK_SET) {
        offset += whence == SEEK_CUR ? source.position() : source.size();
    }
    source.seek(offset);
    return offset;
}

int TiffFile::onError(TIFF* /*tiff*/, void* handle, const char* /*module*/, const char* format,
                      va_list arguments) {
    TiffFile& file = fileOf(handle);
    if (file.error_.empty()) {
        file.error_ = formatted(format, arguments);
    }
    if (file.complaint_.empty()) {
        file.complaint_ = file.error_;
    }
    return 1;
}

int TiffFile::onWarning(TIFF* /*tiff*/, void* handle, const char* /*module*/, const char* format,
                        va_list arguments) {
    TiffFile& file = fileOf(handle);
    const std::string text = formatted(format, arguments);
    // This warning is libtiff's only sign of undeclared channels.
    file.undeclaredChannels_ |= text.find("ExtraSamples doesn't match") != std::string::npos;
    const bool isOnlyOld =
        text.starts_with("Old-style LZW") || text.find("old-style JPEG") != std::string::npos;
    if (file.complaint_.empty() && !isOnlyOld) {
        file.complaint_ = text;
    }
    return 1;
}

} // namespace gridlens::io
