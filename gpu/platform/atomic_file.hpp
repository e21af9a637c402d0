#pragma once

#include "gpu/platform/files.hpp"

#include <filesystem>
#include <string_view>

namespace gridlens {

/// A file that takes the place of `path` in one step at commit(), and otherwise leaves no trace.
/// It follows symbolic links, and inherits the owner and permissions of the file that it replaces.
/// QSaveFile is not used because it ignores a failed sync and loses the cause of a short write.
class AtomicFile {
public:
    explicit AtomicFile(const std::filesystem::path& path);
    AtomicFile(const AtomicFile&) = delete;
    AtomicFile& operator=(const AtomicFile&) = delete;
    ~AtomicFile();

    void write(std::string_view bytes);
    /// Waits for the disk, which may only then say that it is full.
    void sync();
    /// A file that can be made again need not wait for the disk.
    void commit(bool waitsForDisk = true);

    /// Where a file system has no nameless files, a killed process leaves a hidden one. This removes those of
    /// a folder that nobody is writing any more.
    static void removeLeftovers(const std::filesystem::path& folder);

private:
    void create(unsigned mode);

    std::filesystem::path target_;
    std::filesystem::path temporary_; ///< empty while the file has no name
    FileDescriptor file_;
};

} // namespace gridlens
