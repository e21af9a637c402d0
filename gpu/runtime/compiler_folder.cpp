#include "gpu/runtime/compiler_folder.hpp"

#include "gpu/base/error.hpp"
#include "gpu/platform/files.hpp"
#include "gpu/platform/folders.hpp"
#include "gpu/platform/this_process.hpp"

#include <cstdlib>

namespace gridlens {
namespace {

constexpr const char* poclFolderVariable = "POCL_CACHE_DIR";

std::filesystem::path poclFolder() {
    if (const auto chosen = environmentVariable(poclFolderVariable)) {
        return *chosen;
    }
    return (userCacheFolder().empty() ? "/tmp" : userCacheFolder()) / "pocl/kcache";
}

Message problemWith(const std::filesystem::path& folder, std::uintmax_t neededBytes) {
    std::error_code failed;
    std::filesystem::path existing = std::filesystem::absolute(folder, failed);
    while (existing.has_relative_path() && !std::filesystem::exists(existing, failed)) {
        existing = existing.parent_path();
    }
    if (!std::filesystem::is_directory(existing, failed) || folderWriteError(existing) != 0) {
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

void prepareEnvironmentForPocl() {
    // PoCL sets this on the thread that opens it. Adding a variable moves the environment, which crashes
    // any other thread that is reading it. Replacing one does not.
    setEnvironmentDefault("HWLOC_PLUGINS_PATH", "/dev/null");
    constexpr std::uintmax_t ampleBytes = 64 << 20;
    if (environmentVariable(poclFolderVariable) || problemWith(poclFolder(), ampleBytes).empty()) {
        return;
    }
    // PoCL runs the code that it finds in its folder, so the folder must be the user's own.
    if (const auto spare = privateTemporaryFolder();
        !spare.empty() && problemWith(spare, ampleBytes).empty()) {
        setEnvironmentDefault(poclFolderVariable, spare.string());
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
