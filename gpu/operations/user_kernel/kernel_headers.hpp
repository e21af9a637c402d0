#pragma once

#include "gpu/operations/user_kernel/user_kernel.hpp"

// The `#include` lines of a user's kernel. Gridlens fills them in, since a driver would look in the
// working folder, and its cache would not notice a header's change.
namespace gridlens {

/// Gives the text of a file, by its path from the kernel's folder; nothing if there is none.
using HeaderReader = std::function<std::optional<std::string>(const std::string& path)>;

/// The text with each header in the place of its line. A header that is missing, or outside the kernel's
/// folder, becomes an #error. Throws a build error if the headers are too large. `skipsMissing` is for CUDA,
/// whose files include the host's headers.
std::string withHeaders(const std::string& text, const HeaderReader& read, bool skipsMissing = false);

/// Places a problem found in `file` in the kernel's text: one in a header moves to the line that includes it.
SourceProblem placedInKernel(const std::string& file, SourceProblem problem);

} // namespace gridlens
