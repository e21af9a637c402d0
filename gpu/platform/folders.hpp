#pragma once

#include <filesystem>

// Where things lie on this computer. Each function gives an empty path if there is no such place.
namespace gridlens {

/// The folder of the running program's file, with symbolic links resolved.
std::filesystem::path ownFolder();
/// The path of a helper program or module of Gridlens: beside the running program or, for a test, in the
/// build's bin folder.
std::filesystem::path ownPart(const std::string& name);
/// A program in one of the absolute folders of PATH.
std::filesystem::path findProgram(const std::string& name);

std::filesystem::path userCacheFolder();
std::filesystem::path userConfigFolder();
/// A folder among the temporary files that only this user can enter. It is made if need be.
std::filesystem::path privateTemporaryFolder();

/// A new folder that only this user can enter. It goes with this object, whatever it holds by then.
class ScratchFolder {
public:
    /// Throws a file error if neither the cache folder nor the temporary one can take it.
    ScratchFolder();
    ScratchFolder(const ScratchFolder&) = delete;
    ScratchFolder& operator=(const ScratchFolder&) = delete;
    ~ScratchFolder();

    const std::filesystem::path& path() const { return path_; }

private:
    std::filesystem::path path_;
};

} // namespace gridlens
