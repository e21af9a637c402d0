#pragma once

#include <map>
#include <string>

namespace gridlens {

using Replacements = std::map<std::string, std::string, std::less<>>;

/// OpenCL C with `suffix` after the name of each function that it defines, so that one program can hold it
/// several times. `replacements` are further names and what stands for them. Comments and includes stay.
std::string withOwnNames(std::string_view code, const std::string& suffix, Replacements replacements = {});

} // namespace gridlens
