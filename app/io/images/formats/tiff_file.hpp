#pragma once

#include "app/io/images/codec/byte_source.hpp"

#include <tiffio.h>

#include <exception>
#include <memory>

namespace gridlens::io {

/// libtiff reading from a source, with its complaints collected and not printed. It starts at the first page.
class TiffFile {
public:
    explicit TiffFile(ByteSource& source);
    TiffFile(const TiffFile&) = delete;
    TiffFile& operator=(const TiffFile&) = delete;

    TIFF* handle() const { return tiff_.get(); }
    ByteSource& source() const { return source_; }
    std::uint64_t size() const { return source_.size(); }

    /// Moves to the next page. Returns false after the last.
    bool nextPage();
    void goToPage(std::uint64_t offset);

    /// A tag of the current page that holds one number.
    template <typename Number>
    Number tag(std::uint32_t name, Number fallback) const {
        TIFFGetField(handle(), name, &fallback);
        return fallback;
    }

    /// Throws libtiff's error unless `succeeded`. It also throws after any read past the end, because libtiff
    /// takes a tag or link that is cut off for one that is absent.
    void check(bool succeeded) const;

    /// Whether the page has more channels than its tags account for. libtiff then calls them unspecified.
    bool hasUndeclaredChannels() const { return undeclaredChannels_; }
    /// Whether ImageJ wrote the file. A palette or an inverted gray then only says how the values are shown.
    bool isFromImageJ() const { return fromImageJ_; }
    /// The first thing that libtiff objected to since the current page's tags were read.
    const std::string& complaint() const { return complaint_; }

private:
    static tmsize_t read(thandle_t handle, void* target, tmsize_t count);
    static toff_t seek(thandle_t handle, toff_t offset, int whence);
    static int onError(TIFF* tiff, void* handle, const char* module, const char* format, va_list arguments);
    static int onWarning(TIFF* tiff, void* handle, const char* module, const char* format, va_list arguments);

    template <typename Move>
    void enterPage(const Move& move);

    ByteSource& source_;
    std::exception_ptr readFailure_;
    std::string error_;
    std::string complaint_;
    bool undeclaredChannels_ = false;
    bool fromImageJ_ = false;
    std::unique_ptr<TIFF, void (*)(TIFF*)> tiff_{nullptr, TIFFClose};
};

} // namespace gridlens::io
