#include "gpu/operations/fusion/renaming.hpp"

#include "gpu/base/text.hpp"

#include <algorithm>

namespace gridlens {
namespace {

constexpr std::string_view nameLetters = "abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ0123456789_";

std::string withNamesReplaced(std::string_view code, const Replacements& replacements) {
    std::string text;
    while (!code.empty()) {
        const std::string_view word =
            code.substr(0, std::max<std::size_t>(code.find_first_not_of(nameLetters), 1));
        const auto found = replacements.find(word);
        text += found != replacements.end() ? found->second : word;
        code.remove_prefix(word.size());
    }
    return text;
}

} // namespace

std::string withOwnNames(std::string_view code, const std::string& suffix, Replacements replacements) {
    std::string text;
    for (const std::string& line : split(code, '\n')) {
        if (line.starts_with("static inline ")) {
            const std::string name = split(line.substr(0, line.find('(')), ' ').back();
            replacements.emplace(name, name + suffix);
        }
        const std::size_t kept = line.starts_with("#include") ? 0 : std::min(line.find("//"), line.size());
        text.append(withNamesReplaced(line.substr(0, kept), replacements)).append(line, kept) += '\n';
    }
    return text;
}

} // namespace gridlens
