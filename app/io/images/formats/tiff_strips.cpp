#include "app/io/images/formats/tiff_strips.hpp"

#include "app/io/images/codec/byte_sink.hpp"

#include <libdeflate.h>

#include <algorithm>

namespace gridlens::io {
namespace {

Bytes deflatedStrip(const Bytes& plain) {
    constexpr int fastestLevel = 1;
    const std::unique_ptr<libdeflate_compressor, void (*)(libdeflate_compressor*)> compressor(
        libdeflate_alloc_compressor(fastestLevel), libdeflate_free_compressor);
    if (!compressor) {
        throw std::bad_alloc();
    }
    Bytes room(libdeflate_zlib_compress_bound(compressor.get(), plain.size()));
    const std::size_t bytes =
        libdeflate_zlib_compress(compressor.get(), plain.data(), plain.size(), room.data(), room.size());
    return {room.data(), room.data() + bytes};
}

template <typename Sample>
void storeDifferences(const std::uint8_t* row, std::uint8_t* target, std::size_t bytes,
                      std::size_t pixelBytes) {
    for (std::size_t i = pixelBytes; i < bytes; i += sizeof(Sample)) {
        const auto difference =
            qFromUnaligned<Sample>(row + i) - qFromUnaligned<Sample>(row + i - pixelBytes);
        qToUnaligned(static_cast<Sample>(difference), target + i);
    }
}

} // namespace

TiffStrips::TiffStrips(OutputRows& rows)
    : rows_(rows), stripRows_(static_cast<int>(
                       std::clamp<std::size_t>((1 << 20) / rows.rowBytes(), 1, rows.shape().height))) {
    if (!isWorthDeflating()) {
        return;
    }
    const ImageShape& shape = rows.shape();
    Bytes strip;
    for (int z = 0; z < shape.depth; ++z) {
        for (int y = 0; y < shape.height; ++y) {
            append(rows.row(y, z), rows.rowBytes(), strip);
            if ((y + 1) % stripRows_ == 0 || y + 1 == shape.height) {
                deflated_.push_back(deflatedStrip(strip));
                strip.clear();
            }
        }
    }
}

void TiffStrips::append(const std::uint8_t* row, std::size_t bytes, Bytes& strip) const {
    strip.insert(strip.end(), row, row + bytes);
    if (const int sampleBytes = rows_.numberKind().bytes; canPredict()) {
        const auto store =
            sampleBytes == 1 ? storeDifferences<std::uint8_t> : storeDifferences<std::uint16_t>;
        store(row, &strip[strip.size() - bytes], bytes,
              static_cast<std::size_t>(sampleBytes) * rows_.shape().format.channels);
    }
}

bool TiffStrips::isWorthDeflating() {
    constexpr std::size_t smallImage = 256 << 10;
    constexpr std::size_t sampleBytes = 32 << 10;
    constexpr std::size_t longestPiece = 4 << 10;
    const int height = rows_.shape().height;
    const std::size_t rowCount = static_cast<std::size_t>(height) * rows_.shape().depth;
    const std::size_t piece = std::min(rows_.rowBytes(), longestPiece);
    const std::size_t pieces = std::min(rowCount, sampleBytes / piece);
    Bytes sample;
    for (std::size_t i = 0; i < pieces; ++i) {
        const std::size_t row = (2 * i + 1) * rowCount / (2 * pieces);
        const std::size_t start = (rows_.rowBytes() - piece) * i / pieces / 8 * 8;
        append(rows_.peek(static_cast<int>(row % height), static_cast<int>(row / height)) + start, piece,
               sample);
    }
    const std::size_t wantedRatio = rowCount * rows_.rowBytes() <= smallImage ? 1 : 3;
    return deflatedStrip(sample).size() * wantedRatio < sample.size();
}

std::vector<std::uint64_t> TiffStrips::sizes(int page) const {
    const int height = rows_.shape().height;
    std::vector<std::uint64_t> sizes(divideUp(height, stripRows_));
    for (int strip = 0; strip < std::ssize(sizes); ++strip) {
        sizes[strip] = isDeflated() ? deflated_[page * sizes.size() + strip].size()
                                    : std::min(stripRows_, height - strip * stripRows_) * rows_.rowBytes();
    }
    return sizes;
}

void TiffStrips::write(ByteSink& sink) {
    for (const Bytes& strip : deflated_) {
        sink.write(strip.data(), strip.size());
    }
    for (int z = 0; z < rows_.shape().depth && !isDeflated(); ++z) {
        for (int y = 0; y < rows_.shape().height; ++y) {
            sink.write(rows_.row(y, z), rows_.rowBytes());
        }
    }
}

} // namespace gridlens::io
