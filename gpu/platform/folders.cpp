#include "gpu/platform/folders.hpp"

#include "gpu/base/text.hpp"
#include "gpu/platform/files.hpp"
#include "gpu/platform/this_process.hpp"

#include <sys/stat.h>
#include <unistd.h>

namespace gridlens {
namespace {

namespace fs = std::filesystem;

fs::path userFolder(const char* variable, const char* belowHome) {
    if (fs::path chosen = environmentVariable(variable).value_or(""); chosen.is_absolute()) {
        return chosen;
    }
    const fs::path home = environmentVariable("HOME").value_or("");
    return home.is_absolute() ? home / belowHome : fs::path();
}

} // namespace

fs::path ownFolder() {
    std::error_code ignored;
    return fs::read_symlink("/proc/self/exe", ignored).parent_path();
}

fs::path ownPart(const std::string& name) {
    const fs::path beside = ownFolder() / name;
    const fs::path fromTest = (ownFolder() / "../../bin" / name).lexically_normal();
    std::error_code ignored;
    return !exists(beside, ignored) && exists(fromTest, ignored) ? fromTest : beside;
}

fs::path findProgram(const std::string& name) {
    for (const std::string& folder : split(environmentVariable("PATH").value_or(""), ':')) {
        if (fs::path path = fs::path(folder) / name; path.is_absolute() && access(path.c_str(), X_OK) == 0) {
            return path;
        }
    }
    return {};
}

fs::path userCacheFolder() {
    return userFolder("XDG_CACHE_HOME", ".cache");
}

fs::path userConfigFolder() {
    return userFolder("XDG_CONFIG_HOME", ".config");
}

fs::path privateTemporaryFolder() {
    std::error_code failed;
    const fs::path folder = fs::temp_directory_path(failed) / ("gridlens-" + std::to_string(getuid()));
    struct stat status = {};
    const bool isThere = !failed && (mkdir(folder.c_str(), S_IRWXU) == 0 || errno == EEXIST) &&
                         lstat(folder.c_str(), &status) == 0;
    const bool isPrivate =
        S_ISDIR(status.st_mode) && status.st_uid == getuid() && (status.st_mode & (S_IRWXG | S_IRWXO)) == 0;
    return isThere && isPrivate ? folder : fs::path();
}

ScratchFolder::ScratchFolder() {
    for (const fs::path& parent : {userCacheFolder(), privateTemporaryFolder()}) {
        std::error_code failed;
        std::string name = (parent / "gridlens-scratch-XXXXXX").string();
        if (!parent.empty() && (fs::create_directories(parent, failed), mkdtemp(name.data()) != nullptr)) {
            path_ = name;
            return;
        }
    }
    throw systemError(errno);
}

ScratchFolder::~ScratchFolder() {
    std::error_code ignored;
    fs::remove_all(path_, ignored);
}

} // namespace gridlens
