#pragma once

// CUDA C as textbooks write it, turned into OpenCL C. docs/kernel-files.md lists what lies outside that.

#include "gpu/operations/user_kernel/kernel_script.hpp"

namespace gridlens {

/// Whether a text has a CUDA kernel.
bool isCuda(const std::string& text);

/// The OpenCL C for a text, with its headers filled in. Every line keeps its number. `script` gives the
/// values of a `__constant__` array that has none. Throws a build error for what cannot be translated.
std::string translateCuda(const std::string& text, const KernelScript& script, const std::string& file);

/// A compiler's message on a translated text, with the names that the user wrote.
std::string withCudaNames(std::string message);

} // namespace gridlens
