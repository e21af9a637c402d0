#include "gpu/runtime/disk_cache.hpp"

#include "gpu/base/text.hpp"
#include "gpu/platform/atomic_file.hpp"
#include "gpu/platform/folders.hpp"

#include <algorithm>
#include <cstdlib>
#include <fstream>
#include <map>
#include <random>
#include <sstream>

namespace gridlens {

namespace fs = std::filesystem;

fs::path DiskCache::defaultParent() {
    const fs::path folder = userCacheFolder();
    return folder.empty() ? folder : folder / "gridlens";
}

fs::path DiskCache::pathOf(const std::string& key) const {
    return folder_ / (checksum(key) + ".bin");
}

// An entry is the checksum of the rest, the whole key, a zero byte, and the value.
std::optional<std::string> DiskCache::load(const std::string& key) const {
    if (!enabled()) {
        return std::nullopt;
    }
    const fs::path path = pathOf(key);
    std::ostringstream file;
    file << std::ifstream(path, std::ios::binary).rdbuf();
    const std::string entry = std::move(file).str();
    const std::string_view body = std::string_view(entry).substr(std::min(checksum({}).size(), entry.size()));
    if (!body.starts_with(key + '\0') || !entry.starts_with(checksum(body))) {
        return std::nullopt;
    }
    std::error_code ignored;
    fs::last_write_time(path, fs::file_time_type::clock::now(), ignored); // marks the entry as used
    return std::string(body.substr(key.size() + 1));
}

void DiskCache::store(const std::string& key, const std::string& value) const {
    if (!enabled()) {
        return;
    }
    std::error_code ignored;
    fs::create_directories(folder_, ignored);
    const std::string body = key + '\0' + value;
    try {
        AtomicFile file(pathOf(key));
        file.write(checksum(body) + body);
        file.commit(false);
    } catch (const Error&) {
        return;
    }
    trim();
}

void DiskCache::trim() const {
    constexpr std::uintmax_t blockBytes = 4096; // the least that a file takes of a disk
    std::multimap<fs::file_time_type, fs::directory_entry, std::greater<>> latestFirst;
    std::error_code failed;
    std::error_code gone;
    for (fs::directory_iterator entry(folder_, failed), end; !failed && entry != end;
         entry.increment(failed)) {
        latestFirst.emplace(entry->last_write_time(gone), *entry);
    }
    std::uintmax_t total = 0;
    for (const auto& [time, entry] : latestFirst) {
        const std::uintmax_t bytes = entry.file_size(gone);
        total += gone ? 0 : std::max(bytes, blockBytes);
        if (total > mostBytes_) {
            fs::remove(entry, gone);
        }
    }
}

} // namespace gridlens
