#include "gpu/operations/user_kernel/kernel_headers.hpp"

#include "gpu/base/text.hpp"
#include "gpu/operations/user_kernel/c_tokens.hpp"

#include <algorithm>
#include <filesystem>
#include <set>

namespace gridlens {
namespace {

/// What follows `#name` in a line of code.
std::optional<std::string> afterDirective(const std::string& code, std::string_view name) {
    const std::string line = trimmed(code);
    const std::string rest = line.starts_with('#') ? trimmed(line.substr(1)) : std::string();
    return rest.starts_with(name) ? std::optional(trimmed(rest.substr(name.size()))) : std::nullopt;
}

bool endsBranch(const std::string& code) {
    return (afterDirective(code, "el") || afterDirective(code, "endif")) && !trimmed(code).ends_with('\\');
}

bool hasPragmaOnce(const std::string& text) {
    return std::ranges::any_of(split(withoutComments(text), '\n'), [](const std::string& code) {
        return afterDirective(code, "pragma") == "once";
    });
}

bool isInFolder(const std::filesystem::path& path) {
    return path.is_relative() && !path.empty() && *path.begin() != "..";
}

class Includer {
public:
    Includer(const HeaderReader& read, bool skipsMissing) : read_(read), skipsMissing_(skipsMissing) {}

    /// Appends a file's text to `result`, with its headers filled in. `path` is empty for the kernel itself.
    void add(const std::string& text, const std::string& path) {
        const std::vector<std::string> lines = split(text, '\n');
        const std::vector<std::string> code = split(withoutComments(text), '\n');
        int number = 1;
        for (std::size_t i = 0; i < lines.size(); ++i, ++number) {
            const std::size_t open = lines[i].find_first_of("\"<");
            const std::size_t close = open < lines[i].size() ? lines[i].find_first_of("\">", open + 1) : open;
            if (afterDirective(code[i], "include") && close != std::string::npos) {
                includedAt_ = path.empty() ? number : includedAt_;
                include(lines[i].substr(open + 1, close - open - 1), path);
                markLine(number, path);
                result += lines[i].substr(close + 1); // a comment may start here
            } else if (endsBranch(code[i]) && includes_ > 0) {
                // A header in a skipped #if branch adds lines, but its #line is skipped too; so number again.
                result += code[i];
                markLine(number, path);
                result +=
                    lines[i].substr(std::min({lines[i].find("/*"), lines[i].find("//"), lines[i].size()}));
            } else if (afterDirective(code[i], "pragma") != "once") {
                result += lines[i];
            }
            result += i + 1 < lines.size() ? "\n" : "";
            if (const auto next = parseInteger(afterDirective(code[i], "line").value_or(""))) {
                number = static_cast<int>(*next) - 1;
            }
        }
    }

    std::string result;

private:
    void markLine(int number, const std::string& path) {
        const std::string name =
            path.empty() ? "kernel"
                         : baseName(path) + std::string(includedAtMark) + std::to_string(includedAt_);
        result += "\n#line " + std::to_string(number) + " \"" + name + "\"\n";
    }

    void include(const std::string& name, const std::string& includer) {
        constexpr std::size_t mostBytes = 4 << 20;
        constexpr int mostIncludes = 1000;
        if (result.size() > mostBytes || ++includes_ > mostIncludes) {
            throw Error(ErrorKind::Build,
                        Message(GRIDLENS_TEXT("A kernel can include at most %1 headers, of 4 MiB in all."),
                                mostIncludes));
        }
        for (const auto& folder : {std::filesystem::path(includer).parent_path(), std::filesystem::path()}) {
            const std::string path = (folder / name).lexically_normal().string();
            if (underWay_.contains(path)) {
                return;
            }
            if (const std::optional<std::string> text = isInFolder(path) ? read_(path) : std::nullopt) {
                // Only the compiler knows which #include is the first that counts, so #pragma once becomes a
                // guard.
                const std::string guard = hasPragmaOnce(*text) ? "INCLUDED_" + checksum(path) : "";
                if (!guard.empty()) {
                    result.append("#ifndef ").append(guard).append("\n#define ").append(guard);
                }
                underWay_.insert(path);
                markLine(1, path);
                add(*text, path);
                underWay_.erase(path);
                result += guard.empty() ? "" : "\n#endif";
                return;
            }
        }
        result += skipsMissing_ ? "" : "#error \"" + name + "\" is not in the folder of the kernel";
    }

    const HeaderReader& read_;
    bool skipsMissing_;
    std::set<std::string> underWay_; ///< the headers that are being included
    int includedAt_ = 0;
    int includes_ = 0;
};

} // namespace

std::string withHeaders(const std::string& text, const HeaderReader& read, bool skipsMissing) {
    Includer includer(read, skipsMissing);
    includer.add(text, {});
    return std::move(includer.result);
}

SourceProblem placedInKernel(const std::string& file, SourceProblem problem) {
    const std::size_t mark = file.rfind(includedAtMark);
    if (mark == std::string::npos) {
        return problem;
    }
    const std::int64_t line = parseInteger(file.substr(mark + includedAtMark.size())).value_or(0);
    return {static_cast<int>(line), 1,
            Message(GRIDLENS_TEXT("Line %1 of %2: %3"), problem.line, trimmed(file.substr(0, mark)),
                    problem.message)};
}

} // namespace gridlens
