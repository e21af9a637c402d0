#include "gpu/helper/link.hpp"

#include "gpu/helper/wire.hpp"

#include <array>
#include <cerrno>
#include <system_error>

#include <cstring>

namespace gridlens::helper {
namespace {

/// Shared memory above this size is freed after each use.
constexpr std::size_t mostKeptBytes = 64 << 20;

bool isCall(Topic topic) {
    return topic < Topic::Stop;
}

} // namespace

void Link::send(const Packet& packet) {
    Writer frame(packet.topic);
    frame(packet.topic, packet.bytes, packet.images.size());
    std::set<std::string> keys;
    std::size_t offset = 0;
    for (const HostImage& image : packet.images) {
        const std::string key = image.contentKey();
        keys.insert(key);
        frame(key, image.shape());
        if (!heldThere_.contains(key)) {
            requireHostMemory(2 * image.shape().storageBytes()); // a shared copy, and the receiver's
            channel_.writeShared(offset, image.row(0), image.shape().storageBytes());
            offset += image.shape().storageBytes();
        }
    }
    if (isCall(packet.topic)) {
        heldThere_ = std::move(keys);
    }
    channel_.send(pack(packet.topic, frame.packet.bytes).bytes); // pack() puts the frame's length in front
}

std::optional<std::string> Link::takeFrame() {
    std::size_t length = 0;
    if (received_.size() < sizeof length) {
        return std::nullopt;
    }
    std::memcpy(&length, received_.data(), sizeof length);
    if (received_.size() - sizeof length < length) {
        return std::nullopt;
    }
    std::string frame = received_.substr(sizeof length, length);
    received_.erase(0, sizeof length + length);
    return frame;
}

Packet Link::unpack(const std::string& frame, HostAllocator& allocator) {
    const Packet packed{.bytes = frame};
    Reader reader(packed);
    Packet packet;
    std::size_t count = 0;
    reader(packet.topic, packet.bytes, count);
    std::map<std::string, HostImage> held;
    std::size_t offset = 0;
    while (packet.images.size() < count) {
        const auto key = reader.take<std::string>();
        const auto shape = reader.take<ImageShape>();
        HostImage& image = held[key];
        if (const auto found = heldHere_.find(key); found != heldHere_.end()) {
            image = found->second;
        } else {
            image = HostImage(checkedShape(shape.width, shape.height, shape.depth, shape.format), allocator);
            channel_.readShared(offset, image.writableRow(0), shape.storageBytes());
            offset += shape.storageBytes();
        }
        packet.images.push_back(image);
    }
    if (isCall(packet.topic)) {
        heldHere_ = std::move(held);
    }
    if (offset > mostKeptBytes) {
        channel_.freeShared();
    }
    return packet;
}

} // namespace gridlens::helper
