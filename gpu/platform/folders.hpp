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

} // namespace gridlens
