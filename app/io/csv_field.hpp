#pragma once

#include <string>

namespace gridlens {

/// A text as one field of a CSV file, which no spreadsheet takes for a formula.
std::string csvField(const std::string& value);

} // namespace gridlens
