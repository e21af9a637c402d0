#include "app/export/program_folder.hpp"

#include "app/io/naming.hpp"
#include "app/io/native_path.hpp"
#include "gpu/platform/atomic_file.hpp"

#include <filesystem>
#include <list>

namespace gridlens {
namespace {

/// A link that leads nowhere counts too.
bool isTaken(const std::filesystem::path& path) {
    std::error_code ignored;
    return std::filesystem::exists(std::filesystem::symlink_status(path, ignored));
}

} // namespace

void writeProgram(const HostProgram& program, const QString& folder, bool overwrite) {
    const std::filesystem::path path = toNativePath(folder);
    for (const auto& file : program.files) {
        if (!overwrite && isTaken(path / file.first)) {
            throw Error(ErrorKind::File,
                        Message(GRIDLENS_TEXT("“%1” is there already, so nothing was written. Choose another "
                                              "folder, or give --overwrite."),
                                (path / file.first).string()));
        }
    }
    std::error_code failure;
    const bool isNew = !isTaken(path);
    std::filesystem::create_directories(path, failure);
    if (failure) {
        throw Error(ErrorKind::File, Message(GRIDLENS_TEXT("Cannot make the folder “%1”: %2."), path.string(),
                                             failure.message()));
    }
    // No file gets its name until all are on the disk, so that a full disk leaves nothing in a retry's way.
    std::list<AtomicFile> files;
    try {
        for (const auto& file : program.files) {
            io::namingFailures(io::cannotSave, fromNativePath(file.first), [&] {
                files.emplace_back(path / file.first).write(file.second);
                files.back().sync();
            });
        }
        for (AtomicFile& file : files) {
            io::namingFailures(io::cannotSave, io::nameOf(folder), [&] { file.commit(); });
        }
    } catch (const Error&) {
        files.clear();
        if (isNew) {
            std::filesystem::remove(path, failure); // only if it is empty
        }
        throw;
    }
}

QString unusedFolder(const QString& parent, const std::string& name) {
    const std::filesystem::path folder = toNativePath(parent);
    std::filesystem::path path = folder / name;
    for (int number = 2; isTaken(path); ++number) {
        path = folder / (name + "-" + std::to_string(number));
    }
    return fromNativePath(path);
}

} // namespace gridlens
