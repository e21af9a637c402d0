#pragma once

#include <functional>
#include <string>
#include <vector>

namespace gridlens {

/// One option of a program. The parser and the help are made from the options, and the manual page and shell
/// completion from the help.
struct Option {
    std::string name;      ///< with its dashes
    std::string valueName; ///< empty for an option without a value
    std::string help;
    std::function<void(const std::string& value)> take;
};

Option flagOption(std::string name, std::string help, bool& given);

/// Gives each option to its `take`, from left to right, and returns the operands. An unknown word that starts
/// with a dash is an operand if it has a dot or a slash, or names a file. Throws a usage error.
std::vector<std::string> parseCommandLine(const std::vector<Option>& options,
                                          const std::vector<std::string>& words);

/// The options' part of the help: a line or two for each.
std::string optionsHelp(const std::vector<Option>& options);

} // namespace gridlens
