#pragma once

#include <filesystem>
#include <optional>
#include <string>

namespace gridlens {

/// Program binaries on disk. It only ever saves time: any failure is a miss.
class BinaryCache {
public:
    /// An empty path keeps nothing.
    explicit BinaryCache(std::filesystem::path folder) : folder_(std::move(folder)) {}

    /// gridlens/programs in the user's cache folder.
    static std::filesystem::path defaultFolder();

    bool enabled() const { return !folder_.empty(); }
    /// Nothing unless the entry is whole: PoCL crashes on a binary that is cut off.
    std::optional<std::string> load(const std::string& key) const;
    void store(const std::string& key, const std::string& binary) const;

private:
    std::filesystem::path pathOf(const std::string& key) const;

    std::filesystem::path folder_;
};

} // namespace gridlens
