#pragma once

#include <cstdint>
#include <filesystem>
#include <optional>
#include <string>

namespace gridlens {

/// Values on disk, of which those unused for longest go first. It only saves time: any failure is a miss.
class DiskCache {
public:
    /// In the folder `name` of `parent`. An empty `parent` keeps nothing.
    DiskCache(const std::filesystem::path& parent, const char* name, std::uintmax_t mostBytes)
        : folder_(parent.empty() ? parent : parent / name), mostBytes_(mostBytes) {}

    /// gridlens, in the user's cache folder.
    static std::filesystem::path defaultParent();

    bool enabled() const { return !folder_.empty(); }
    /// Nothing unless the entry is whole: PoCL crashes on a binary that is cut off.
    std::optional<std::string> load(const std::string& key) const;
    void store(const std::string& key, const std::string& value) const;

private:
    std::filesystem::path pathOf(const std::string& key) const;
    void trim() const;

    std::filesystem::path folder_;
    std::uintmax_t mostBytes_;
};

} // namespace gridlens
