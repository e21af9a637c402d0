#pragma once

#include <functional>
#include <string>
#include <vector>

namespace gridlens {

/// One option of a program. Its parser and its help are made from these, and its manual page and completion
/// from the help.
struct Option {
    std::string name;      ///< with its dashes
    std::string valueName; ///< empty for an option without a value
    std::string help;
    std::function<void(const std::string& value)> take;
};

Option flagOption(std::string name, std::string help, bool& given);

/// Gives each option to its `take`, from left to right, and returns the other words. A word that starts with
/// a dash is one of those if it has a dot or a slash, or names a file. Throws a usage error.
std::vector<std::string> parseCommandLine(const std::vector<Option>& options,
                                          const std::vector<std::string>& words);

/// A line or two for each option.
std::string optionsHelp(const std::vector<Option>& options);

} // namespace gridlens
