#include "app/learn/exercises/submissions.hpp"

#include "app/io/naming.hpp"
#include "app/io/pipelines/kernel_file.hpp"
#include "gpu/base/text.hpp"
#include "gpu/platform/files.hpp"

#include <QRegularExpression>

#include <algorithm>
#include <filesystem>
#include <set>

namespace gridlens {
namespace {

/// Editors and course systems make "flip.cl.txt" and "FLIP.CL" of a kernel's name.
bool isSubmissionName(const std::filesystem::path& path) {
    static const QRegularExpression ending(R"(\.c[lu](\.txt)?\s*$)",
                                           QRegularExpression::CaseInsensitiveOption);
    return QString::fromStdString(path.filename().string()).contains(ending);
}

void addSubmissionsBelow(const std::filesystem::path& folder, SubmittedFiles& found) {
    constexpr std::size_t mostFiles = 20'000;
    std::set<std::filesystem::path> files;
    std::error_code failed;
    for (std::filesystem::recursive_directory_iterator entry(folder, failed), end; !failed && entry != end;
         entry.increment(failed)) {
        const std::string name = entry->path().filename().string();
        std::error_code ignored;
        if (name.starts_with('.') || name == "__MACOSX") {
            entry.disable_recursion_pending();
        } else if (!is_directory(entry->symlink_status(ignored))) {
            files.insert(entry->path());
        }
        if (files.size() > mostFiles) {
            throw fileError(Message(GRIDLENS_TEXT("it holds more than %1 files."), formatCount(mostFiles)));
        }
    }
    if (failed) {
        throw systemError(failed.value());
    }
    for (const std::filesystem::path& file : files) {
        // A link could stand for another student's file.
        if (isSubmissionName(file) && is_regular_file(symlink_status(file, failed))) {
            found.kernels.push_back({file.string(), file.lexically_relative(folder).string()});
        } else {
            found.skipped.push_back(file.string());
        }
    }
}

} // namespace

SubmittedFiles findSubmissions(const std::vector<std::string>& paths) {
    SubmittedFiles found;
    for (const std::string& path : paths) {
        io::namingFailures(io::cannotOpen, QString::fromStdString(path), [&] {
            if (std::error_code ignored; std::filesystem::is_directory(path, ignored)) {
                addSubmissionsBelow(path, found);
            } else {
                requireOrdinaryFile(path);
                found.kernels.push_back({path, path});
            }
        });
    }
    if (found.kernels.empty()) {
        throw fileError(
            Message(GRIDLENS_TEXT("There is no .cl or .cu file to mark. Unpack any archive first.")));
    }
    return found;
}

Step readSubmission(const std::string& path) {
    Step kernel{"kernel", {{"file", path}, {sourceKey, readKernelFile(path).text}}};
    const std::filesystem::path folder = std::filesystem::path(path).parent_path();
    attachHeaders(kernel, [&](const std::filesystem::path& header) {
        std::error_code ignored;
        const bool isOwn = header.parent_path() == folder && !is_symlink(header, ignored) &&
                           std::set<std::string>{".h", ".hpp", ".clh", ".cuh"}.contains(
                               lowerCase(header.extension().string()));
        return isOwn ? readHeaderFile(header.string()) : std::nullopt;
    });
    return kernel;
}

} // namespace gridlens
