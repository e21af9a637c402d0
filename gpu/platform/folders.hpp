#pragma once

#include <filesystem>

// Where things lie on this computer. Each function gives an empty path if there is no such place.
namespace gridlens {

/// The folder of the running program's file, behind any link.
std::filesystem::path ownFolder();
/// A helper program or a module of Gridlens: beside the program, or in a build's bin for its tests.
std::filesystem::path ownPart(const std::string& name);
/// A program in one of the absolute folders of PATH.
std::filesystem::path findProgram(const std::string& name);

std::filesystem::path userCacheFolder();
std::filesystem::path userConfigFolder();
/// A folder among the temporary files that only this user can enter. It is made if need be.
std::filesystem::path privateTemporaryFolder();

} // namespace gridlens
