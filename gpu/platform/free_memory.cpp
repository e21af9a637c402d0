#include "gpu/platform/free_memory.hpp"

#include "gpu/base/text.hpp"

#include <algorithm>
#include <fstream>
#include <limits>

namespace gridlens {
namespace {

/// The number after the word `key` in a file, or its first word when the key is empty.
std::optional<std::int64_t> readFigure(const std::string& path, std::string_view key = {}) {
    std::ifstream file(path);
    std::string word;
    while (!key.empty() && file >> word && word != key) {
    }
    return file >> word ? parseInteger(word) : std::nullopt;
}

/// Where one version of control groups keeps its figures.
struct ControlGroups {
    const char* controller; ///< as /proc/self/cgroup names it
    const char* folder;
    std::vector<const char*> limitFiles;
    std::vector<const char*> heldKeys; ///< in memory.stat: what the system cannot take back without swap
};

/// The path of this process's control group, such as "/a/b".
std::string ownControlGroup(const std::string& root, const std::string& controller) {
    std::ifstream file(root + "/proc/self/cgroup");
    for (std::string line; std::getline(file, line);) {
        const std::vector<std::string> fields = split(line, ':');
        if (fields.size() >= 3 && std::ranges::count(split(fields[1], ','), controller) > 0) {
            return line.substr(fields[0].size() + fields[1].size() + 2);
        }
    }
    return {};
}

std::int64_t leftBy(const ControlGroups& groups, const std::string& root, std::int64_t available) {
    std::string folder = root + groups.folder;
    for (const std::string& name : split(ownControlGroup(root, groups.controller) + '/', '/')) {
        folder += name + '/';
        for (const char* file : groups.limitFiles) {
            if (std::optional<std::int64_t> left = readFigure(folder + file)) {
                for (const char* key : groups.heldKeys) {
                    *left -= readFigure(folder + "memory.stat", key).value_or(0);
                }
                available = std::clamp<std::int64_t>(*left, 0, available);
            }
        }
    }
    return available;
}

} // namespace

std::uint64_t freeMemoryBelow(const std::string& root) {
    std::int64_t available = std::numeric_limits<std::int64_t>::max();
    if (const auto kibibytes = readFigure(root + "/proc/meminfo", "MemAvailable:")) {
        available = *kibibytes * 1024;
    }
    const ControlGroups version1{
        "memory", "/sys/fs/cgroup/memory", {"memory.limit_in_bytes"}, {"total_rss", "total_shmem"}};
    const ControlGroups version2{"", "/sys/fs/cgroup", {"memory.max", "memory.high"}, {"anon", "shmem"}};
    return leftBy(version1, root, leftBy(version2, root, available));
}

} // namespace gridlens
