#pragma once

#include <string_view>

namespace gridlens {

/// The text of a file under kernels/ ("flip-h/naive.cl"), or nothing.
std::string_view embeddedKernelFile(std::string_view path);

} // namespace gridlens
