#pragma once

#include <string>

namespace gridlens {

/// The `// param` and `//@` lines that would launch the kernels of a text, guessed from their signatures.
/// Empty if the text has a `launch` line, a right `filter` or no kernel. Nothing runs on this guess.
std::string proposedLines(const std::string& text);

} // namespace gridlens
