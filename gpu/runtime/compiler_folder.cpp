#include "gpu/runtime/compiler_folder.hpp"

#include "gpu/core/error.hpp"
#include "gpu/runtime/disk_cache.hpp"

#include <sys/stat.h>
#include <unistd.h>

#include <cstdlib>

namespace gridlens {
namespace {

constexpr const char* poclFolderVariable = "POCL_CACHE_DIR";

std::filesystem::path poclFolder() {
    const char* chosen = std::getenv(poclFolderVariable);
    if (chosen != nullptr) {
        return chosen;
    }
    return (userCacheFolder().empty() ? "/tmp" : userCacheFolder()) / "pocl/kcache";
}

Message problemWith(const std::filesystem::path& folder, std::uintmax_t neededBytes) {
    std::error_code failed;
    std::filesystem::path existing = std::filesystem::absolute(folder, failed);
    while (existing.has_relative_path() && !std::filesystem::exists(existing, failed)) {
        existing = existing.parent_path();
    }
    if (!std::filesystem::is_directory(existing, failed) || access(existing.c_str(), W_OK | X_OK) != 0) {
        return Message(
            GRIDLENS_TEXT(
                "PoCL cannot compile, because it cannot write to %1. Set POCL_CACHE_DIR to another folder."),
            folder.string());
    }
    if (const auto space = std::filesystem::space(existing, failed);
        space.capacity > 0 && space.available < neededBytes) {
        return Message(GRIDLENS_TEXT("PoCL cannot compile, because the disk of %1 is nearly full. Free some "
                                     "space, or set POCL_CACHE_DIR to another folder."),
                       folder.string());
    }
    return {};
}

} // namespace

void provideCompilerFolder() {
    constexpr std::uintmax_t ampleBytes = 64 << 20;
    if (std::getenv(poclFolderVariable) != nullptr || problemWith(poclFolder(), ampleBytes).empty()) {
        return;
    }
    std::error_code failed;
    const std::filesystem::path spare =
        std::filesystem::temp_directory_path(failed) / ("gridlens-" + std::to_string(getuid()));
    if (failed) {
        return;
    }
    mkdir(spare.c_str(), S_IRWXU);
    // PoCL runs the code that it finds there, so a folder that someone else made is of no use.
    struct stat status = {};
    if (lstat(spare.c_str(), &status) == 0 && S_ISDIR(status.st_mode) && status.st_uid == getuid() &&
        (status.st_mode & (S_IRWXG | S_IRWXO)) == 0 && problemWith(spare, ampleBytes).empty()) {
        setenv(poclFolderVariable, spare.c_str(), 0);
    }
}

Message compilerFolderProblem() {
    constexpr std::uintmax_t leastBytes = 8 << 20;
    return problemWith(poclFolder(), leastBytes);
}

void requireCompilerFolder(const DeviceInfo& device) {
    if (const Message problem = device.isPocl() ? compilerFolderProblem() : Message(); !problem.empty()) {
        throw Error(ErrorKind::File, problem);
    }
}

} // namespace gridlens
