#pragma once

#include "app/io/causes.hpp"
#include "app/io/images/codec/samples.hpp"

#include <QByteArray>

#include <string>

namespace gridlens::io {

/// Buffered reading from a file or from memory. Reading past the end throws cutOff().
class ByteSource {
public:
    /// Opens an ordinary file, and refuses anything else without waiting for it.
    static ByteSource fromFile(const QByteArray& path);
    static ByteSource fromMemory(const QByteArray& bytes);

    std::uint64_t size() const { return size_; }
    std::uint64_t position() const { return position_; }
    std::uint64_t remaining() const { return position_ < size_ ? size_ - position_ : 0; }
    /// Any position is allowed; only reading there fails.
    void seek(std::uint64_t position) { position_ = position; }
    void skip(std::uint64_t count);
    /// Throws unless this many bytes follow.
    void require(std::uint64_t count) const;

    /// Reads fewer than `count` bytes only at the end.
    std::size_t readSome(void* target, std::size_t count);
    void read(void* target, std::size_t count);
    QByteArray read(std::size_t count);
    /// Up to `count` of the next bytes, without moving the position.
    std::string peek(std::size_t count);

    std::uint8_t byte() {
        if (!windowHoldsPosition()) {
            moveWindow();
        }
        return window_.constData()[position_++ - windowStart_];
    }

    template <typename Number>
    Number littleEndian() {
        Number stored = 0;
        read(&stored, sizeof stored);
        return qFromLittleEndian(stored);
    }

    template <typename Number>
    Number bigEndian() {
        return qbswap(littleEndian<Number>());
    }

private:
    ByteSource() = default;

    bool windowHoldsPosition() const {
        return position_ >= windowStart_ &&
               position_ - windowStart_ < static_cast<std::uint64_t>(window_.size());
    }
    void moveWindow();
    void readFromFile(char* target, std::size_t count) const;

    ReadableFile file_;
    QByteArray window_; ///< the buffered part of a file, or all of the memory
    std::uint64_t windowStart_ = 0;
    std::uint64_t position_ = 0;
    std::uint64_t size_ = 0;
};

} // namespace gridlens::io
