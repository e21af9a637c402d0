#include "app/io/images/running_checksum.hpp"

#include "app/io/images/codec/byte_source.hpp"
#include "app/io/naming.hpp"
#include "app/io/native_path.hpp"

#include <zlib.h>

namespace gridlens {

void RunningChecksum::add(std::string_view bytes) {
    if (!bytes.empty()) { // zlib starts anew at a null pointer
        length_ += bytes.size();
        crc_ = crc32_z(crc_, reinterpret_cast<const Bytef*>(bytes.data()), bytes.size());
    }
}

std::string RunningChecksum::text() const {
    return std::to_string(length_) + ":" + QString::number(crc_, 16).toStdString();
}

std::string checksumOfFile(const QString& path) {
    return io::namingFailures(io::cannotOpen, io::nameOf(path), [&] {
        io::ByteSource source = io::ByteSource::fromFile(QByteArray::fromStdString(toNativePath(path)));
        RunningChecksum sum;
        std::string piece(1 << 18, '\0');
        while (const std::size_t count = source.readSome(piece.data(), piece.size())) {
            sum.add({piece.data(), count});
        }
        return sum.text();
    });
}

} // namespace gridlens
