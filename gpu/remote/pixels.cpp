#include "gpu/remote/pixels.hpp"

#include "gpu/helper/wire.hpp"
#include "gpu/samples/noise.hpp"

namespace gridlens::remote {
namespace {

/// Calls `use(row, byteInRow, byteInPiece, count)` for the parts of rows that a piece covers.
template <typename Use>
void forEachRowPart(const PixelPiece& piece, const Use& use) {
    const std::size_t rowBytes = piece.shape.rowBytes();
    for (std::size_t done = 0; done < piece.bytes.size();) {
        const std::size_t start = (piece.offset + done) % rowBytes;
        const std::size_t count = std::min(rowBytes - start, piece.bytes.size() - done);
        use(static_cast<int>((piece.offset + done) / rowBytes), start, done, count);
        done += count;
    }
}

} // namespace

PixelPiece pieceOf(const HostImage& image, std::uint64_t number, std::uint64_t offset) {
    constexpr std::size_t pieceBytes = 512 << 10;
    const ImageShape& shape = image.shape();
    PixelPiece piece{number, shape, offset,
                     std::string(std::min(pieceBytes, shape.imageBytes() - offset), '\0')};
    char* bytes = piece.bytes.data();
    forEachRowPart(piece, [&](int row, std::size_t start, std::size_t done, std::size_t count) {
        std::memcpy(bytes + done, image.row(row) + start, count);
    });
    const std::size_t step = shape.format.pixelBytes();
    for (std::size_t i = piece.bytes.size(); i-- > step;) {
        bytes[i] = static_cast<char>(bytes[i] - bytes[i - step]);
    }
    return piece;
}

void ArrivingImage::add(PixelPiece piece, HostAllocator& memory) {
    helper::requireSound(piece.offset == filled && !piece.bytes.empty() &&
                         piece.end() <= piece.shape.imageBytes());
    if (pixels.isNull()) {
        pixels = HostImage(piece.shape, memory);
    }
    helper::requireSound(piece.shape == pixels.shape());
    char* bytes = piece.bytes.data();
    const std::size_t step = piece.shape.format.pixelBytes();
    for (std::size_t i = step, size = piece.bytes.size(); i < size; ++i) {
        bytes[i] = static_cast<char>(bytes[i] + bytes[i - step]);
    }
    forEachRowPart(piece, [&](int row, std::size_t start, std::size_t done, std::size_t count) {
        std::memcpy(pixels.writableRow(row) + start, bytes + done, count);
    });
    filled = piece.end();
}

std::uint64_t fingerprintOf(const HostImage& image) {
    const ImageShape& shape = image.shape();
    std::uint64_t hash = 0;
    for (int row = 0; row < shape.height * shape.depth; ++row) {
        hash = scramble(hash ^ std::hash<std::string_view>()({image.row<char>(row), shape.rowBytes()}));
    }
    return hash;
}

} // namespace gridlens::remote
