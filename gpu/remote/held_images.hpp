#pragma once

#include "gpu/core/image.hpp"

#include <list>
#include <vector>

namespace gridlens::remote {

/// Which images a server holds, and how much of each has been sent. This end decides when it forgets one.
class HeldImages {
public:
    struct Held {
        std::string key; ///< HostImage::contentKey()
        std::uint64_t number = 0;
        std::uint64_t bytes = 0;
        std::uint64_t sent = 0;
    };

    /// The image's entry, which becomes the one used last; null if it has none.
    Held* find(const HostImage& image);
    Held& add(const HostImage& image, std::uint64_t number);
    /// Drops the images used longest ago, but not the `inUse` latest, until the rest is modest. Returns their
    /// numbers.
    std::vector<std::uint64_t> trim(std::size_t inUse);

private:
    std::list<Held> images_; ///< the one used last comes first
};

} // namespace gridlens::remote
