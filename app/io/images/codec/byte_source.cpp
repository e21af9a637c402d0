#include "app/io/images/codec/byte_source.hpp"

#include "gpu/platform/host_allocator.hpp"

#include <algorithm>

#include <cstring>

namespace gridlens::io {
namespace {

constexpr std::uint64_t windowBytes = 32 << 10;

} // namespace

ByteSource ByteSource::fromFile(const QByteArray& path) {
    ByteSource source;
    source.file_ = ReadableFile(path.toStdString());
    source.size_ = source.file_.size();
    return source;
}

ByteSource ByteSource::fromMemory(const QByteArray& bytes) {
    ByteSource source;
    source.window_ = bytes;
    source.size_ = bytes.size();
    return source;
}

void ByteSource::skip(std::uint64_t count) {
    require(count);
    position_ += count;
}

void ByteSource::require(std::uint64_t count) const {
    if (count > remaining()) {
        throw cutOff();
    }
}

std::size_t ByteSource::readSome(void* target, std::size_t count) {
    count = std::min<std::uint64_t>(count, remaining());
    read(target, count);
    return count;
}

void ByteSource::read(void* target, std::size_t count) {
    require(count);
    auto* next = static_cast<char*>(target);
    while (count > 0) {
        std::size_t taken = count;
        if (windowHoldsPosition()) {
            const std::size_t offset = position_ - windowStart_;
            taken = std::min<std::size_t>(count, window_.size() - offset);
            std::memcpy(next, window_.constData() + offset, taken);
        } else if (count >= windowBytes) {
            readFromFile(next, count);
        } else {
            moveWindow();
            continue;
        }
        position_ += taken;
        next += taken;
        count -= taken;
    }
}

QByteArray ByteSource::read(std::size_t count) {
    require(count);
    requireHostMemory(count);
    QByteArray bytes(static_cast<qsizetype>(count), Qt::Uninitialized);
    read(bytes.data(), count);
    return bytes;
}

std::string ByteSource::peek(std::size_t count) {
    std::string bytes(count, '\0');
    bytes.resize(readSome(bytes.data(), count));
    position_ -= bytes.size();
    return bytes;
}

void ByteSource::moveWindow() {
    require(1);
    windowStart_ = position_;
    window_.resize(static_cast<qsizetype>(std::min(windowBytes, remaining())));
    readFromFile(window_.data(), window_.size());
}

void ByteSource::readFromFile(char* target, std::size_t count) const {
    if (file_.readAt(position_, target, count) < count) {
        throw cutOff();
    }
}

} // namespace gridlens::io
