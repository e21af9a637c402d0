#include "gpu/helper/link.hpp"

#include "gpu/helper/wire.hpp"

#include <sys/mman.h>
#include <sys/socket.h>
#include <unistd.h>

#include <array>
#include <cerrno>
#include <system_error>

namespace gridlens::runner {
namespace {

/// The shared memory starts with the Status, and the pixels follow.
constexpr off_t statusBytes = 4096;
/// More than this is given back after each use.
constexpr off_t mostKeptBytes = 64 << 20;

bool isCall(Topic topic) {
    return topic < Topic::Stop;
}

/// Unlike a mapping, pread and pwrite give an error rather than a signal when memory runs out.
template <typename Move, typename Byte>
void movePixels(const Move& move, int memory, Byte* pixels, std::size_t bytes, off_t& offset) {
    while (bytes > 0) {
        errno = EIO;
        const ssize_t moved = move(memory, pixels, bytes, offset);
        if (moved <= 0) {
            requireSystemCall(errno == EINTR);
            continue;
        }
        pixels += moved;
        bytes -= moved;
        offset += moved;
    }
}

} // namespace

void requireSystemCall(bool succeeded) {
    if (!succeeded) {
        throw Error(ErrorKind::Device,
                    Message(GRIDLENS_TEXT("The helper process that runs your kernel cannot be reached: %1."),
                            std::generic_category().message(errno)));
    }
}

Descriptor::Descriptor(int number) : number_(number) {
    requireSystemCall(number >= 0);
}

Descriptor::~Descriptor() {
    if (number_ >= 0) {
        close(number_);
    }
}

Link::Link(Descriptor socket, Descriptor memory) : socket_(std::move(socket)), memory_(std::move(memory)) {
    if (lseek(memory_.number(), 0, SEEK_END) < statusBytes) {
        requireSystemCall(ftruncate(memory_.number(), statusBytes) == 0);
    }
    void* page = mmap(nullptr, statusBytes, PROT_READ | PROT_WRITE, MAP_SHARED, memory_.number(), 0);
    requireSystemCall(page != MAP_FAILED);
    status_ = static_cast<Status*>(page);
}

Link::~Link() {
    munmap(status_, statusBytes);
}

void Link::send(const Packet& packet) {
    Writer frame(packet.topic);
    frame(packet.topic, packet.bytes, packet.images.size());
    std::set<std::string> keys;
    off_t offset = statusBytes;
    for (const HostImage& image : packet.images) {
        const std::string key = image.contentKey();
        keys.insert(key);
        frame(key, image.shape());
        if (!heldThere_.contains(key)) {
            requireHostMemory(2 * image.shape().storageBytes()); // on the way, and there
            movePixels(pwrite, memory_.number(), image.row(0), image.shape().storageBytes(), offset);
        }
    }
    if (isCall(packet.topic)) {
        heldThere_ = std::move(keys);
    }
    const std::string bytes = pack(packet.topic, frame.packet.bytes).bytes; // after its length
    for (std::size_t done = 0; done < bytes.size();) {
        const ssize_t sent = ::send(socket_.number(), bytes.data() + done, bytes.size() - done, MSG_NOSIGNAL);
        if (sent < 0 && errno != EINTR) {
            return;
        }
        done += std::max<ssize_t>(sent, 0);
    }
}

bool Link::receive() {
    std::array<char, 1 << 16> bytes{};
    const ssize_t count = read(socket_.number(), bytes.data(), bytes.size());
    if (count <= 0) {
        return count < 0 && errno == EINTR;
    }
    received_.append(bytes.data(), count);
    return true;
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
    off_t offset = statusBytes;
    while (packet.images.size() < count) {
        const auto key = reader.take<std::string>();
        const auto shape = reader.take<ImageShape>();
        HostImage& image = held[key];
        if (const auto found = heldHere_.find(key); found != heldHere_.end()) {
            image = found->second;
        } else {
            image = HostImage(checkedShape(shape.width, shape.height, shape.depth, shape.format), allocator);
            movePixels(pread, memory_.number(), image.writableRow(0), shape.storageBytes(), offset);
        }
        packet.images.push_back(image);
    }
    if (isCall(packet.topic)) {
        heldHere_ = std::move(held);
    }
    if (offset > mostKeptBytes) {
        requireSystemCall(ftruncate(memory_.number(), statusBytes) == 0);
    }
    return packet;
}

} // namespace gridlens::runner
