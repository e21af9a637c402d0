#include "gpu/runtime/program_text.hpp"

#include "gpu/base/text.hpp"
#include "kernels/embedded_kernels.hpp"

#include <set>

namespace gridlens {
namespace {

/// Drivers cannot read embedded files, so each #include is replaced here, once.
void expandIncludes(const std::string& path, std::string_view file, std::set<std::string>& seen,
                    std::string& text) {
    constexpr std::string_view directive = "#include \"";

    if (file.empty()) {
        throw Error(ErrorKind::Build, Message(GRIDLENS_TEXT("There is no kernel file %1."), path));
    }
    int number = 1;
    const auto markLine = [&] { text += "#line " + std::to_string(number) + " \"" + path + "\"\n"; };
    markLine();
    for (const std::string& line : split(file, '\n')) {
        ++number;
        if (!line.starts_with(directive)) {
            text.append(line).append("\n");
            continue;
        }
        const std::string included = line.substr(directive.size(), line.rfind('"') - directive.size());
        if (seen.insert(included).second) {
            expandIncludes(included, embeddedKernelFile(included), seen, text);
        }
        markLine();
    }
}

std::string_view ownText(const KernelSource& source) {
    return source.generated.empty() ? embeddedKernelFile(source.file) : source.generated;
}

std::string withKernelName(std::string text, const KernelSource& source) {
    constexpr std::string_view gap = "KERNEL_NAME";
    const std::size_t start = text.find(gap);
    return start == std::string::npos ? text : text.replace(start, gap.size(), source.name);
}

} // namespace

std::string mainText(const KernelSource& source) {
    const std::string own = trimmed(ownText(source));
    return source.templateFile.empty()
               ? own
               : own + "\n\n" + withKernelName(trimmed(embeddedKernelFile(source.templateFile)), source);
}

std::string programText(const KernelSource& source) {
    std::string text = source.text;
    std::set<std::string> seen;
    if (text.empty()) {
        expandIncludes(source.file, ownText(source), seen, text);
    }
    if (!source.templateFile.empty()) {
        expandIncludes(source.templateFile, embeddedKernelFile(source.templateFile), seen, text);
        text = withKernelName(text, source);
    }
    return text;
}

} // namespace gridlens
