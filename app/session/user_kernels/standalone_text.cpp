#include "app/session/user_kernels/standalone_text.hpp"

#include "gpu/base/text.hpp"
#include "gpu/operations/framework/launches.hpp"
#include "gpu/operations/user_kernel/c_tokens.hpp"
#include "gpu/runtime/program_text.hpp"
#include "kernels/embedded_kernels.hpp"

#include <algorithm>
#include <set>

namespace gridlens {
namespace {

/// Lines between blank ones, or more if a brace or an #if is still open.
struct Paragraph {
    std::string text;
    bool isKept = false;
    bool isDefine = false; ///< of the host
};

std::set<std::string> namesDefinedIn(const std::string& text) {
    std::set<std::string> names;
    const std::vector<Token> all = tokensOf(text);
    for (std::size_t i = 1; i + 1 < all.size(); ++i) {
        if (all[i - 1].text == "#" && all[i].text == "define") {
            names.insert(all[i + 1].text);
        }
    }
    const std::vector<Token> code = codeTokensOf(text);
    for (const Definition& definition : definitionsIn(code)) {
        const Tokens start(definition.all.begin(), std::ranges::find(definition.all, "=", &Token::text));
        names.insert(definition.isFunction() ? definition.name : declaredBy(start).name);
    }
    return names;
}

class TextCollector {
public:
    void addLaunch(const Launch& launch, const PixelFormat& format) {
        const std::vector<std::string> given = formatDefines(format);
        for (const std::string& define : launch.kernel.defines) {
            const std::string name = define.substr(0, define.find('='));
            const std::string value = define.substr(std::min(name.size() + 1, define.size()));
            const auto standard = std::ranges::find_if(
                given, [&](const std::string& each) { return each.starts_with(name + "="); });
            const auto [known, isNew] = defines_.try_emplace(name, standard != given.end() ? *standard : "");
            if (const std::string before = std::exchange(known->second, define); before != define) {
                paragraphs_.push_back(
                    {join({before.empty() ? "" : "#undef " + name + "\n", "#define ", name, " ", value}, ""),
                     false, true});
            }
        }
        if (files_.insert(launch.kernel.file).second) {
            addFile(mainText(launch.kernel), true);
        }
    }

    std::string text() {
        while (keepWhatIsUsed()) {
        }
        std::string all;
        bool wasDefine = false;
        for (const Paragraph& paragraph : paragraphs_) {
            if (paragraph.isKept) {
                all += (all.empty() || (std::exchange(wasDefine, paragraph.isDefine) && paragraph.isDefine)
                            ? ""
                            : "\n") +
                       paragraph.text + "\n";
            }
        }
        return all;
    }

private:
    void addFile(std::string_view text, bool isMain) {
        constexpr std::string_view directive = "#include \"";
        std::string open;
        const auto close = [&] {
            if (!trimmed(open).empty()) {
                paragraphs_.push_back({trimmed(open), isMain || open.starts_with("#pragma")});
            }
            open.clear();
        };
        int depth = 0;
        for (const std::string& line : split(text, '\n')) {
            if (line.starts_with(directive)) {
                close();
                if (const std::string path = split(line, '"').at(1); files_.insert(path).second) {
                    addFile(embeddedKernelFile(path), false);
                }
            } else if (line.empty() && depth == 0) {
                close();
            } else {
                const std::string code = withoutComments(line);
                depth += static_cast<int>(std::ranges::count(code, '{') - std::ranges::count(code, '}')) +
                         static_cast<int>(code.starts_with("#if")) -
                         static_cast<int>(code.starts_with("#endif"));
                // The host defines SAMPLE_MAX for a user's kernel.
                open += (line.starts_with("#define SAMPLE_MAX ") ? "#undef SAMPLE_MAX\n" : "") + line + "\n";
            }
        }
        close();
    }

    /// Keeps each paragraph that defines a name which a kept one uses. Returns whether there was one.
    bool keepWhatIsUsed() {
        std::set<std::string> used;
        for (const Paragraph& paragraph : paragraphs_) {
            for (const Token& token : paragraph.isKept ? tokensOf(paragraph.text) : std::vector<Token>()) {
                used.insert(token.text);
            }
        }
        bool found = false;
        for (Paragraph& paragraph : paragraphs_) {
            if (!paragraph.isKept &&
                std::ranges::any_of(namesDefinedIn(paragraph.text),
                                    [&](const std::string& name) { return used.contains(name); })) {
                found = paragraph.isKept = true;
            }
        }
        return found;
    }

    std::vector<Paragraph> paragraphs_;
    std::set<std::string> files_;
    std::map<std::string, std::string> defines_; ///< the NAME=VALUE in force, by name
};

} // namespace

std::string standaloneText(const Plan& plan) {
    TextCollector collector;
    for (const Launch& launch : plan.launches) {
        collector.addLaunch(launch, plan.input.format);
    }
    return collector.text();
}

} // namespace gridlens
