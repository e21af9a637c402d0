#pragma once

#include "gpu/operations/user_kernel/kernel_headers.hpp"

// The files of a user's kernel: its own, and the headers that it includes.
namespace gridlens {

struct KernelText {
    std::string text; ///< valid UTF-8, so that a pipeline file can hold it
    /// Whether bytes that were not text have been replaced. Saving `text` over the file would destroy them.
    bool lostBytes = false;
};

/// Reads UTF-8, or what a byte order mark says. Throws a file error that names the file.
KernelText readKernelFile(const std::string& path);

/// The text of the ordinary file at `path`; nothing if there is none. Throws as readKernelFile() does.
std::optional<std::string> readHeaderFile(const std::string& path);

/// Adds each header that the step's kernel includes, and the file of its `check` line, to its values. `read`
/// is given paths that start with the folder of the kernel's file. A step without a kernel's text stays as it
/// is.
void attachHeaders(Step& step, const HeaderReader& read = readHeaderFile);

} // namespace gridlens
