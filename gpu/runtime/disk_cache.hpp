#pragma once

#include <cstdint>
#include <filesystem>
#include <optional>
#include <string>

namespace gridlens {

/// A key-value cache on disk that drops the least recently used entries. Any failure counts as a miss.
class DiskCache {
public:
    /// Keeps its entries in `parent`/`name`. An empty `parent` turns the cache off.
    DiskCache(const std::filesystem::path& parent, const char* name, std::uintmax_t mostBytes)
        : folder_(parent.empty() ? parent : parent / name), mostBytes_(mostBytes) {}

    /// The folder "gridlens" in the user's cache folder.
    static std::filesystem::path defaultParent();

    bool enabled() const { return !folder_.empty(); }
    /// Returns nothing for a missing or damaged entry: PoCL crashes on a binary that is cut off.
    std::optional<std::string> load(const std::string& key) const;
    void store(const std::string& key, const std::string& value) const;

private:
    std::filesystem::path pathOf(const std::string& key) const;
    void trim() const;

    std::filesystem::path folder_;
    std::uintmax_t mostBytes_;
};

} // namespace gridlens
