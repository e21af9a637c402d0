#include "gpu/platform/files.hpp"

#include <fcntl.h>
#include <sys/file.h>
#include <sys/stat.h>
#include <unistd.h>

#include <thread>

namespace gridlens {

Error systemError(int number) {
    switch (number) {
    case ENOENT:
    case ENOTDIR:
        return fileError(Message(GRIDLENS_TEXT("the file or its folder does not exist.")));
    case EISDIR:
        return fileError(Message(GRIDLENS_TEXT("it is a folder.")));
    case EACCES:
    case EPERM:
        return fileError(Message(GRIDLENS_TEXT("you do not have permission.")));
    case EROFS:
        return fileError(Message(GRIDLENS_TEXT("the disk is read-only.")));
    case ENOSPC:
    case EDQUOT:
        return fileError(Message(GRIDLENS_TEXT("the disk is full.")));
    case EFBIG:
        return fileError(Message(GRIDLENS_TEXT("the disk does not take a file this large.")));
    default:
        return fileError(
            Message(GRIDLENS_TEXT("the system says “%1”."), std::generic_category().message(number)));
    }
}

FileDescriptor::~FileDescriptor() {
    if (isOpen()) {
        close(number_);
    }
}

void requireOrdinaryFile(const std::filesystem::path& path) {
    struct stat status = {};
    if (stat(path.c_str(), &status) != 0 || S_ISDIR(status.st_mode)) {
        throw systemError(S_ISDIR(status.st_mode) ? EISDIR : errno);
    }
    if (!S_ISREG(status.st_mode)) {
        throw fileError(Message(GRIDLENS_TEXT("it is a pipe or a device, not an ordinary file.")));
    }
}

int folderWriteError(const std::filesystem::path& folder) {
    return access(folder.c_str(), W_OK | X_OK) == 0 ? 0 : errno;
}

ReadableFile::ReadableFile(const std::filesystem::path& path) {
    requireOrdinaryFile(path); // before opening, since merely opening a device can have effects
    file_ = FileDescriptor(open(path.c_str(), O_RDONLY | O_CLOEXEC | O_NONBLOCK));
    struct stat status = {};
    if (!file_.isOpen() || fstat(file_.number(), &status) != 0) {
        throw systemError(errno);
    }
    size_ = status.st_size;
}

std::size_t ReadableFile::readAt(std::uint64_t position, char* target, std::size_t count) const {
    std::size_t done = 0;
    while (done < count) {
        const ssize_t got = pread(file_.number(), target + done, std::min<std::size_t>(count - done, 1 << 30),
                                  static_cast<off_t>(position + done));
        if (got == 0) {
            break;
        }
        if (got < 0 && errno != EINTR) {
            throw systemError(errno);
        }
        done += std::max<ssize_t>(got, 0);
    }
    return done;
}

FileDescriptor lockFile(const std::filesystem::path& path) {
    constexpr int mostTries = 1000;
    FileDescriptor lock(open(path.c_str(), O_WRONLY | O_CREAT | O_CLOEXEC, 0666));
    if (!lock.isOpen()) {
        throw systemError(errno);
    }
    for (int tries = 1; flock(lock.number(), LOCK_EX | LOCK_NB) != 0; ++tries) {
        if (errno != EWOULDBLOCK || tries == mostTries) {
            throw systemError(errno);
        }
        std::this_thread::sleep_for(std::chrono::milliseconds(5));
    }
    return lock;
}

} // namespace gridlens
