#include "gpu/remote/frames.hpp"

#include <zstd.h>

namespace gridlens::remote {
namespace {

constexpr std::size_t mostFrameBytes = 128 << 20;

} // namespace

std::string FrameStream::encode(const Frame& frame) const {
    const std::string plain = Frame::of(frame.topic, 0, frame.topic, frame.call, frame.bytes).bytes;
    if (plain.size() > mostFrameBytes) {
        throw Error(ErrorKind::Memory,
                    Message(GRIDLENS_TEXT("The steps or their results are too large for the link.")));
    }
    static thread_local const std::unique_ptr<ZSTD_CCtx, decltype(&ZSTD_freeCCtx)> context(ZSTD_createCCtx(),
                                                                                           ZSTD_freeCCtx);
    ZSTD_CCtx_setParameter(context.get(), ZSTD_c_compressionLevel, 1);
    ZSTD_CCtx_setParameter(context.get(), ZSTD_c_checksumFlag, 1);
    std::string packed(ZSTD_compressBound(plain.size()), '\0');
    const std::size_t size =
        ZSTD_compress2(context.get(), packed.data(), packed.size(), plain.data(), plain.size());
    if (ZSTD_isError(size) != 0) {
        throw std::bad_alloc();
    }
    packed.resize(size);
    return mark_ + Frame::of(frame.topic, 0, packed).bytes + '\n'; // srun holds back a line until it ends
}

std::optional<Frame> FrameStream::take(std::string& received) const {
    received.erase(0,
                   std::min(received.find(mark_), received.size() - std::min(received.size(), mark_.size())));
    std::size_t size = 0;
    const std::size_t start = mark_.size() + sizeof size;
    if (received.size() < start) {
        return std::nullopt;
    }
    std::memcpy(&size, received.data() + mark_.size(), sizeof size);
    helper::requireSound(size <= ZSTD_compressBound(mostFrameBytes));
    if (received.size() < start + size) {
        return std::nullopt;
    }
    const std::uint64_t plainSize = ZSTD_getFrameContentSize(received.data() + start, size);
    helper::requireSound(plainSize <= mostFrameBytes);
    Frame outer{.bytes = std::string(plainSize, '\0')};
    helper::requireSound(ZSTD_decompress(outer.bytes.data(), plainSize, received.data() + start, size) ==
                         plainSize);
    received.erase(0, start + size);
    Frame frame;
    outer.read(frame.topic, frame.call, frame.bytes);
    return frame;
}

Error blamingLink(const Error& error, const std::string& host) {
    return error.status() == helper::damagedStatus
               ? Error(ErrorKind::Link, Message(GRIDLENS_TEXT("%1 gave a damaged answer."), host))
               : error;
}

} // namespace gridlens::remote
