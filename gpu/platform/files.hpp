#pragma once

#include "gpu/base/error.hpp"

#include <filesystem>

// The errors of these functions hold only the cause. The caller puts the file's name in front.
namespace gridlens {

inline Error fileError(Message cause) {
    return {ErrorKind::File, std::move(cause)};
}

/// The file error for a value of errno.
Error systemError(int number);

/// Owns an open file, or nothing if the number is negative.
class FileDescriptor {
public:
    explicit FileDescriptor(int number = -1) : number_(number) {}
    FileDescriptor(FileDescriptor&& other) noexcept : number_(std::exchange(other.number_, -1)) {}
    FileDescriptor& operator=(FileDescriptor&& other) noexcept {
        std::swap(number_, other.number_);
        return *this;
    }
    ~FileDescriptor();

    bool isOpen() const { return number_ >= 0; }
    int number() const { return number_; }

private:
    int number_;
};

/// Throws if the path is missing, or names a folder, a pipe or a device.
void requireOrdinaryFile(const std::filesystem::path& path);

/// The errno that keeps this process from making files in a folder; 0 if it can.
int folderWriteError(const std::filesystem::path& folder);

class ReadableFile {
public:
    ReadableFile() = default;
    /// Opens an ordinary file, and refuses anything else without waiting for it.
    explicit ReadableFile(const std::filesystem::path& path);

    std::uint64_t size() const { return size_; }
    /// Returns how many bytes were read, which is below `count` only at the file's end.
    std::size_t readAt(std::uint64_t position, char* target, std::size_t count) const;

private:
    FileDescriptor file_;
    std::uint64_t size_ = 0;
};

/// Makes the file if need be, and locks it for as long as the result lives. Waits 5 s for another holder.
FileDescriptor lockFile(const std::filesystem::path& path);

} // namespace gridlens
