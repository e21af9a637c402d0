#pragma once

#include <QString>

#include <string>
#include <string_view>

namespace gridlens {

/// Tells contents apart by their length and CRC-32, which is far quicker to compute than to decode an image.
class RunningChecksum {
public:
    void add(std::string_view bytes);
    /// The checksum as text, such as "1024:3610a686". Files store it, so its form must not change.
    std::string text() const;

private:
    std::uint64_t length_ = 0;
    std::uint64_t crc_ = 0;
};

/// The RunningChecksum text of a whole file, read in pieces. Throws a file error that names the file.
std::string checksumOfFile(const QString& path);

} // namespace gridlens
