#include "app/io/side_outputs.hpp"

#include "app/io/json/json_file.hpp"
#include "app/io/naming.hpp"
#include "app/io/native_path.hpp"
#include "app/io/pipelines/pipeline_file.hpp"
#include "app/io/results/result_file.hpp"
#include "app/io/save_bytes.hpp"
#include "gpu/base/text.hpp"

#include <algorithm>
#include <filesystem>
#include <fstream>

namespace gridlens {
namespace {

/// Whether two paths name the same file, which need not exist yet.
bool isSameFile(const std::string& one, const std::string& other) {
    std::error_code ignored;
    const auto whole = [&](const std::string& path) {
        return std::filesystem::weakly_canonical(std::filesystem::absolute(path, ignored), ignored);
    };
    return std::filesystem::equivalent(one, other, ignored) || whole(one) == whole(other);
}

template <typename Read>
bool opensWith(const Read& read, const QString& path) {
    try {
        read(path);
        return true;
    } catch (const Error&) {
        return false;
    }
}

/// Whether the existing file is of the output's kind. Several kinds end in .json, so the content decides.
bool holdsItsKind(const SideOutput& output) {
    const QString path = fromNativePath(output.path);
    const std::string name = lowerCase(output.path);
    std::string firstLine(16, '\0');
    switch (output.kind) {
    case SideOutput::Kind::Table:
        std::ifstream(output.path).read(firstLine.data(), std::ssize(firstLine));
        return name.ends_with(".csv") || firstLine.starts_with("result,label,");
    case SideOutput::Kind::Trace:
        return io::startOfJsonFile(path).contains("\"traceEvents\"");
    case SideOutput::Kind::Steps:
        return opensWith(readPipelineFile, path);
    case SideOutput::Kind::Results:
        return opensWith(readResultFile, path);
    default:
        return true; // its ending picks its format
    }
}

} // namespace

void checkSideOutputs(const std::vector<SideOutput>& outputs, std::vector<std::string> otherFiles) {
    for (const SideOutput& output : outputs) {
        const auto refusal = [&](const char* cause) {
            return Error(ErrorKind::Usage, Message(io::cannotSave, baseName(output.path), Message(cause)))
                .at(baseName(output.path), 0);
        };
        checkSavable(fromNativePath(output.path));
        if (std::ranges::any_of(otherFiles,
                                [&](const std::string& other) { return isSameFile(output.path, other); })) {
            throw refusal(GRIDLENS_TEXT("this command also reads or writes that file. Choose another name."));
        }
        std::error_code absent;
        if (const std::uintmax_t bytes = std::filesystem::file_size(output.path, absent);
            !absent && bytes > 0 && !holdsItsKind(output)) {
            throw refusal(
                GRIDLENS_TEXT("a file of another kind has that name. Choose another, or delete the file."));
        }
        otherFiles.push_back(output.path);
    }
}

} // namespace gridlens
