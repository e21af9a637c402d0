#include "gpu/remote/held_images.hpp"

#include <algorithm>

namespace gridlens::remote {

HeldImages::Held* HeldImages::find(const HostImage& image) {
    const auto found = std::ranges::find(images_, image.contentKey(), &Held::key);
    if (found == images_.end()) {
        return nullptr;
    }
    images_.splice(images_.begin(), images_, found);
    return &images_.front();
}

HeldImages::Held& HeldImages::add(const HostImage& image, std::uint64_t number) {
    return images_.emplace_front(Held{image.contentKey(), number, image.shape().imageBytes()});
}

std::vector<std::uint64_t> HeldImages::trim(std::size_t inUse) {
    constexpr std::size_t mostImages = 64;
    std::uint64_t bytes = 0;
    std::uint64_t largest = 0;
    for (const Held& each : images_) {
        bytes += each.bytes;
        largest = std::max(largest, each.bytes);
    }
    std::vector<std::uint64_t> dropped;
    while (images_.size() > inUse && (images_.size() > mostImages || bytes > 2 * largest + (256 << 20))) {
        bytes -= images_.back().bytes;
        dropped.push_back(images_.back().number);
        images_.pop_back();
    }
    return dropped;
}

} // namespace gridlens::remote
