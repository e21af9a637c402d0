#include "gpu/platform/atomic_file.hpp"

#include "gpu/base/text.hpp"

#include <fcntl.h>
#include <sys/file.h>
#include <sys/stat.h>
#include <unistd.h>

#include <random>

#include <cstdio>
#include <ctime>

namespace gridlens {
namespace {

namespace fs = std::filesystem;

constexpr std::string_view temporaryPrefix = ".gridlens-";

bool isTemporaryName(const std::string& name) {
    constexpr std::size_t digits = 32;
    return name.starts_with(temporaryPrefix) && name.size() == temporaryPrefix.size() + digits &&
           name.find_first_not_of("0123456789abcdef", temporaryPrefix.size()) == std::string::npos;
}

/// Unlike fs::canonical, this also follows a link to a file that does not exist yet.
fs::path followLinks(fs::path path) {
    constexpr int maxLinks = 40;
    for (int link = 0; link < maxLinks; ++link) {
        std::error_code notALink;
        const fs::path next = fs::read_symlink(path, notALink);
        if (notALink) {
            return path;
        }
        path = path.parent_path() / next;
    }
    throw systemError(ELOOP);
}

fs::path folderOf(const fs::path& file) {
    return file.has_parent_path() ? file.parent_path() : ".";
}

/// The name is random: the target's own may already be too long to take a suffix.
fs::path unusedNameBeside(const fs::path& file) {
    std::random_device random;
    const auto digits = [&] { return checksum(std::to_string(random()) + ' ' + std::to_string(random())); };
    return folderOf(file) / (std::string(temporaryPrefix) + digits() + digits());
}

} // namespace

AtomicFile::AtomicFile(const fs::path& path) : target_(followLinks(path)) {
    struct stat old = {};
    if (stat(target_.c_str(), &old) != 0) {
        if (errno != ENOENT) {
            throw systemError(errno);
        }
        create(0666);
        return;
    }
    requireOrdinaryFile(target_);
    // Renaming would replace a write-protected file without complaint.
    if (access(target_.c_str(), W_OK) != 0) {
        throw errno == EACCES ? fileError(Message(GRIDLENS_TEXT("the file is read-only.")))
                              : systemError(errno);
    }
    create(0600);
    // Failures are ignored: only root may give a file away, and some file systems have no owners or modes.
    if (fchown(file_.number(), old.st_uid, old.st_gid) != 0) {
        std::ignore = fchown(file_.number(), static_cast<uid_t>(-1), old.st_gid);
    }
    fchmod(file_.number(), old.st_mode & 0777);
}

AtomicFile::~AtomicFile() {
    if (!temporary_.empty()) {
        unlink(temporary_.c_str());
    }
}

void AtomicFile::create(unsigned mode) {
#ifdef O_TMPFILE
    // A file without a name vanishes even if the process is killed. Naming it later needs /proc.
    if (access("/proc/self/fd", X_OK) == 0) {
        file_ = FileDescriptor(open(folderOf(target_).c_str(), O_TMPFILE | O_WRONLY | O_CLOEXEC, mode));
        if (file_.isOpen()) {
            return;
        }
    }
#endif
    fs::path name = unusedNameBeside(target_);
    if (const int opened = open(name.c_str(), O_CREAT | O_EXCL | O_WRONLY | O_CLOEXEC, mode); opened >= 0) {
        file_ = FileDescriptor(opened);
        temporary_ = std::move(name);
        flock(opened, LOCK_EX | LOCK_NB); // tells removeLeftovers that the file is in use
    } else if (errno == ENOENT) {
        throw fileError(Message(GRIDLENS_TEXT("its folder does not exist.")));
    } else if (errno == EACCES) {
        throw fileError(Message(GRIDLENS_TEXT("its folder is read-only.")));
    } else {
        throw systemError(errno);
    }
}

void AtomicFile::write(std::string_view bytes) {
    while (!bytes.empty()) {
        const ssize_t written =
            ::write(file_.number(), bytes.data(), std::min<std::size_t>(bytes.size(), 1 << 30));
        if (written >= 0) {
            bytes.remove_prefix(written);
        } else if (errno != EINTR) {
            throw systemError(errno);
        }
    }
}

void AtomicFile::sync() {
    // A network or compressing file system may report a full disk only here. EINVAL means it cannot sync.
    if (fsync(file_.number()) != 0 && errno != EINVAL) {
        throw systemError(errno);
    }
}

void AtomicFile::commit(bool waitsForDisk) {
    if (waitsForDisk) {
        sync();
    }
    if (temporary_.empty()) {
        const std::string self = "/proc/self/fd/" + std::to_string(file_.number());
        if (linkat(AT_FDCWD, self.c_str(), AT_FDCWD, target_.c_str(), AT_SYMLINK_FOLLOW) == 0) {
            return; // the target did not exist, so no temporary name is needed
        }
        fs::path name = unusedNameBeside(target_);
        if (linkat(AT_FDCWD, self.c_str(), AT_FDCWD, name.c_str(), AT_SYMLINK_FOLLOW) != 0) {
            throw systemError(errno);
        }
        temporary_ = std::move(name);
    }
    if (std::rename(temporary_.c_str(), target_.c_str()) != 0) {
        throw systemError(errno);
    }
    temporary_.clear();
}

void AtomicFile::removeLeftovers(const fs::path& folder) {
    constexpr std::time_t quietSeconds = 60; // a lock may not show on a cluster's other machines
    std::error_code failed;
    for (fs::directory_iterator entry(folder, failed), end; !failed && entry != end;
         entry.increment(failed)) {
        const fs::path& path = entry->path();
        struct stat status = {};
        if (!isTemporaryName(path.filename()) || lstat(path.c_str(), &status) != 0 ||
            !S_ISREG(status.st_mode) || std::time(nullptr) - status.st_mtime < quietSeconds) {
            continue;
        }
        const FileDescriptor file(open(path.c_str(), O_RDONLY | O_CLOEXEC));
        if (file.isOpen() && (flock(file.number(), LOCK_SH | LOCK_NB) == 0 || errno != EWOULDBLOCK)) {
            unlink(path.c_str());
        }
    }
}

} // namespace gridlens
