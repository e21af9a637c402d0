#pragma once

#include "gpu/core/step.hpp"

namespace gridlens {

struct SubmittedFile {
    std::string path;
    std::string name; ///< the path from the folder that was given
};

struct SubmittedFiles {
    std::vector<SubmittedFile> kernels;
    std::vector<std::string> skipped; ///< the paths of other files, but for hidden ones
};

/// The given files, and the kernels below the given folders, in the order of their names. Throws a file error
/// if a path is missing, or there is no kernel or too many files.
SubmittedFiles findSubmissions(const std::vector<std::string>& paths);

/// Reads a submission. It gets the headers beside it, but no other kernel. Throws a file error.
Step readSubmission(const std::string& path);

} // namespace gridlens
