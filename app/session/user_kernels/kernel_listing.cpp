#include "app/session/user_kernels/kernel_listing.hpp"

#include "gpu/base/text.hpp"
#include "gpu/runtime/program_text.hpp"
#include "kernels/embedded_kernels.hpp"

#include <algorithm>

namespace gridlens {

std::vector<KernelFile> filesOf(const KernelSource& kernel) {
    constexpr std::string_view directive = "#include \"";
    std::vector<KernelFile> files{{kernel.file}};
    for (std::size_t i = 0; i < files.size(); ++i) {
        files[i].text = i == 0 ? mainText(kernel) : trimmed(embeddedKernelFile(files[i].path));
        for (const std::string& line : split(files[i].text, '\n')) {
            if (!line.starts_with(directive)) {
                continue;
            }
            const std::string path = line.substr(directive.size(), line.rfind('"') - directive.size());
            if (std::ranges::count(files, path, &KernelFile::path) == 0) {
                files.push_back({path});
            }
        }
    }
    return files;
}

std::string definitionsOf(const KernelSource& kernel) {
    std::vector<std::string> lines;
    for (std::string line : kernel.defines) {
        if (const std::size_t equals = line.find('='); equals != std::string::npos) {
            line[equals] = ' ';
        }
        lines.push_back("#define " + line);
    }
    return join(lines, "\n");
}

} // namespace gridlens
