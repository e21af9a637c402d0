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
    /// Waits until the bytes are on the disk. A full disk may show only here.
    void sync();
    /// Puts the file in place. One that can be made again, such as a cache entry, need not wait for the disk.
    void commit(bool waitsForDisk = true);

    /// Removes the hidden temporary files in `folder` that nobody is writing. A killed process leaves one
    /// where the file system has no nameless files.
    static void removeLeftovers(const std::filesystem::path& folder);

private:
    void create(unsigned mode);

    std::filesystem::path target_;
    std::filesystem::path temporary_; ///< empty while the file has no name
    FileDescriptor file_;
};

} // namespace gridlens
