#include "gpu/runtime/binary_cache.hpp"

#include <cstdlib>
#include <fstream>
#include <random>
#include <sstream>

namespace gridlens {
namespace {

constexpr std::size_t checksumDigits = 16;

/// 64-bit FNV-1a, in hexadecimal.
std::string checksum(std::string_view bytes) {
    std::uint64_t hash = 0xcbf29ce484222325;
    for (const char byte : bytes) {
        hash = (hash ^ static_cast<unsigned char>(byte)) * 0x100000001b3;
    }
    std::string digits;
    for (; digits.size() < checksumDigits; hash >>= 4) {
        digits += "0123456789abcdef"[hash & 15];
    }
    return digits;
}

} // namespace

std::filesystem::path BinaryCache::defaultFolder() {
    if (const char* cache = std::getenv("XDG_CACHE_HOME"); cache != nullptr && *cache == '/') {
        return std::filesystem::path(cache) / "gridlens/programs";
    }
    const char* home = std::getenv("HOME");
    return home != nullptr ? std::filesystem::path(home) / ".cache/gridlens/programs"
                           : std::filesystem::path();
}

std::filesystem::path BinaryCache::pathOf(const std::string& key) const {
    return folder_ / (checksum(key) + ".bin");
}

// An entry is the checksum of the rest, the whole key, a zero byte, and the binary.
std::optional<std::string> BinaryCache::load(const std::string& key) const {
    if (!enabled()) {
        return std::nullopt;
    }
    std::ostringstream file;
    file << std::ifstream(pathOf(key), std::ios::binary).rdbuf();
    const std::string entry = std::move(file).str();
    const std::string_view body = std::string_view(entry).substr(std::min(checksumDigits, entry.size()));
    if (!body.starts_with(key + '\0') || !entry.starts_with(checksum(body))) {
        return std::nullopt;
    }
    return std::string(body.substr(key.size() + 1));
}

void BinaryCache::store(const std::string& key, const std::string& binary) const {
    if (!enabled()) {
        return;
    }
    std::error_code ignored;
    std::filesystem::create_directories(folder_, ignored);
    const std::filesystem::path partial = pathOf(key).concat("." + std::to_string(std::random_device()()));
    const std::string body = key + '\0' + binary;
    std::ofstream file(partial, std::ios::binary);
    file << checksum(body) << body;
    file.close();
    if (file) {
        std::filesystem::rename(partial, pathOf(key), ignored);
    }
    std::filesystem::remove(partial, ignored);
}

} // namespace gridlens
