#pragma once

#include <QtEndian>

#include <functional>
#include <string>
#include <string_view>

namespace gridlens::io {

/// Buffered writing, from the first byte to the last.
class ByteSink {
public:
    /// Stores all of the bytes, or throws.
    using Drain = std::function<void(std::string_view)>;

    explicit ByteSink(Drain drain) : drain_(std::move(drain)) {}

    void write(std::string_view bytes) {
        if (buffer_.size() + bytes.size() > capacity) {
            flush();
        }
        if (bytes.size() > capacity) {
            drain_(bytes);
        } else {
            buffer_ += bytes;
        }
    }

    void write(const void* bytes, std::size_t count) { write({static_cast<const char*>(bytes), count}); }
    void zeros(std::size_t count) { write(std::string(count, '\0')); }

    template <typename Number>
    void littleEndian(std::integral auto value) {
        const Number stored = qToLittleEndian(static_cast<Number>(value));
        write(&stored, sizeof stored);
    }

    void flush() {
        drain_(buffer_);
        buffer_.clear();
    }

private:
    static constexpr std::size_t capacity = 256 << 10;

    Drain drain_;
    std::string buffer_;
};

} // namespace gridlens::io
