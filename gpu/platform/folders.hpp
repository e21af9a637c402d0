#pragma once

#include <filesystem>

namespace gridlens {

/// Where the running program's file lies, behind any link, and so its other parts. Empty if the system does
/// not say. QCoreApplication knows it too, but not every caller has one yet.
inline std::filesystem::path ownFolder() {
    std::error_code ignored;
    return std::filesystem::read_symlink("/proc/self/exe", ignored).parent_path();
}

/// The path of a helper program or a module: beside the program, or as the tests of a build see it.
inline std::filesystem::path ownPart(const std::string& name) {
    const std::filesystem::path beside = ownFolder() / name;
    const std::filesystem::path fromTest = (ownFolder() / "../../bin" / name).lexically_normal();
    std::error_code ignored;
    return !exists(beside, ignored) && exists(fromTest, ignored) ? fromTest : beside;
}

} // namespace gridlens
