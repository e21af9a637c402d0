#pragma once

#include <cstdint>
#include <string>

namespace gridlens {

/// One of `count` parts of a folder. A file's name alone decides its part, so shards agree even if files
/// come and go between their starts.
struct Shard {
    std::uint64_t index = 1; ///< from 1
    std::uint64_t count = 1;

    /// Reads "I/N". Throws a usage error.
    static Shard parse(const std::string& text);

    bool holds(const std::string& name) const;
};

/// A hash of a file's name that is the same on every machine and in every release.
std::uint64_t nameHash(const std::string& name);

} // namespace gridlens
