#pragma once

#include "app/io/causes.hpp"

#include <sys/stat.h>
#include <unistd.h>

#include <utility>

namespace gridlens::io {

/// Owns an open file, or nothing if the number is negative.
class FileDescriptor {
public:
    explicit FileDescriptor(int number = -1) : number_(number) {}
    FileDescriptor(FileDescriptor&& other) noexcept : number_(std::exchange(other.number_, -1)) {}
    FileDescriptor& operator=(FileDescriptor&& other) noexcept {
        std::swap(number_, other.number_);
        return *this;
    }
    ~FileDescriptor() {
        if (isOpen()) {
            close(number_);
        }
    }

    bool isOpen() const { return number_ >= 0; }
    int number() const { return number_; }

private:
    int number_;
};

inline void requireOrdinaryFile(const struct stat& status) {
    if (S_ISDIR(status.st_mode)) {
        throw systemError(EISDIR);
    }
    if (!S_ISREG(status.st_mode)) {
        throw fileError(Message(GRIDLENS_TEXT("it is a pipe or a device, not an ordinary file.")));
    }
}

} // namespace gridlens::io
