#include "gpu/platform/child_process.hpp"

#include "gpu/platform/spawn.hpp"

#include <fcntl.h>
#include <poll.h>
#include <sys/mman.h>
#include <sys/resource.h>
#include <sys/socket.h>
#include <sys/wait.h>
#include <unistd.h>

#include <algorithm>
#include <array>
#include <csignal>
#include <cstring>
#include <thread>

namespace gridlens {
namespace {

// The file descriptors under which a child finds its channel.
constexpr int childSocket = 3;
constexpr int childMemory = 4;
constexpr off_t pageBytes = 4096;

void requireSystemCall(bool succeeded) {
    if (!succeeded) {
        throw Error(ErrorKind::Device,
                    Message(GRIDLENS_TEXT("The helper process that runs your kernel cannot be reached: %1."),
                            std::generic_category().message(errno)));
    }
}

/// Unlike a mapping, pread and pwrite give an error rather than a signal when memory runs out.
template <typename Move, typename Byte>
void moveShared(const Move& move, int memory, std::size_t offset, Byte* start, std::size_t bytes) {
    for (std::size_t done = 0; done < bytes;) {
        errno = EIO;
        const ssize_t moved =
            move(memory, start + done, bytes - done, static_cast<off_t>(pageBytes + offset + done));
        requireSystemCall(moved > 0 || errno == EINTR);
        done += std::max<ssize_t>(moved, 0);
    }
}

} // namespace

Channel::Channel(FileDescriptor socket, FileDescriptor memory)
    : socket_(std::move(socket)), memory_(std::move(memory)) {
    if (lseek(memory_.number(), 0, SEEK_END) < pageBytes) {
        freeShared();
    }
    void* page = mmap(nullptr, pageBytes, PROT_READ | PROT_WRITE, MAP_SHARED, memory_.number(), 0);
    requireSystemCall(page != MAP_FAILED);
    page_.reset(page, [](void* start) { munmap(start, pageBytes); });
}

Channel Channel::toParent() {
    for (const int file : {childSocket, childMemory}) {
        requireSystemCall(fcntl(file, F_SETFD, FD_CLOEXEC) == 0); // a driver may start a linker
    }
    const rlimit noCoreFile{};
    setrlimit(RLIMIT_CORE, &noCoreFile);
    return {FileDescriptor(childSocket), FileDescriptor(childMemory)};
}

void Channel::send(std::string_view bytes) {
    while (!bytes.empty()) {
        const ssize_t sent = ::send(socket_.number(), bytes.data(), bytes.size(), MSG_NOSIGNAL);
        if (sent < 0 && errno != EINTR) {
            return;
        }
        bytes.remove_prefix(std::max<ssize_t>(sent, 0));
    }
}

bool Channel::receive(std::string& bytes) {
    std::array<char, 1 << 16> piece{};
    const ssize_t count = read(socket_.number(), piece.data(), piece.size());
    bytes.append(piece.data(), std::max<ssize_t>(count, 0));
    return count > 0 || (count < 0 && errno == EINTR);
}

void Channel::writeShared(std::size_t offset, const std::byte* source, std::size_t bytes) {
    moveShared(pwrite, memory_.number(), offset, source, bytes);
}

void Channel::readShared(std::size_t offset, std::byte* target, std::size_t bytes) {
    moveShared(pread, memory_.number(), offset, target, bytes);
}

void Channel::freeShared() {
    requireSystemCall(ftruncate(memory_.number(), pageBytes) == 0);
}

ChildProcess::ChildProcess(std::vector<std::string> command, const Options& options) {
    std::array<int, 2> ends{};
    requireSystemCall(socketpair(AF_UNIX, SOCK_STREAM | SOCK_CLOEXEC, 0, ends.data()) == 0);
    FileDescriptor socket(ends[0]);
    const FileDescriptor itsSocket = outOfTheWay(FileDescriptor(ends[1]));
    requireSystemCall(pipe2(ends.data(), O_CLOEXEC) == 0);
    output_ = FileDescriptor(ends[0]);
    const FileDescriptor itsOutput = outOfTheWay(FileDescriptor(ends[1]));
    requireSystemCall(fcntl(output_.number(), F_SETFL, O_NONBLOCK) == 0);
    FileDescriptor memory(memfd_create("gridlens-pixels", MFD_CLOEXEC));
    const FileDescriptor itsMemory = outOfTheWay(memory);
    channel_ = std::make_unique<Channel>(std::move(socket), std::move(memory));
    id_ = spawn({.command = std::move(command),
                 .files = {{options.capturesErrorOutput ? STDERR_FILENO : STDOUT_FILENO, itsOutput.number()},
                           {childSocket, itsSocket.number()},
                           {childMemory, itsMemory.number()}},
                 .muted = options.mutesErrorOutput ? std::vector{STDIN_FILENO, STDERR_FILENO}
                                                   : std::vector{STDIN_FILENO},
                 .variables = options.variables,
                 .hiddenVariables = options.hiddenVariables,
                 .hasOwnGroup = true});
    requireSystemCall(id_ != 0);
}

bool ChildProcess::waitForInput(int milliseconds) const {
    std::array<pollfd, 2> sources{{{channel_->socket_.number(), POLLIN, 0}, {output_.number(), POLLIN, 0}}};
    poll(sources.data(), sources.size(), milliseconds);
    return sources[0].revents != 0;
}

std::string ChildProcess::takeOutput() {
    std::array<char, 1 << 16> bytes{}; // all that a pipe holds
    const ssize_t count = read(output_.number(), bytes.data(), bytes.size());
    return {bytes.data(), static_cast<std::size_t>(std::max<ssize_t>(count, 0))};
}

ChildProcess::Ending ChildProcess::end() {
    int status = 0;
    if (const pid_t id = std::exchange(id_, 0); id != 0) {
        kill(-id, SIGKILL);
        // A GPU's driver may hold the process until its kernel ends, and nobody should wait for that.
        constexpr int mostTries = 1000;
        for (int tries = 0; tries < mostTries && waitpid(id, &status, WNOHANG) == 0; ++tries) {
            std::this_thread::sleep_for(std::chrono::milliseconds(3));
        }
    }
    if (!WIFSIGNALED(status)) {
        return {Message(GRIDLENS_TEXT("exit status %1"), WEXITSTATUS(status))};
    }
    return {Message::verbatim(strsignal(WTERMSIG(status))),
            std::ranges::count(std::array{SIGKILL, SIGTERM, SIGHUP, SIGINT}, WTERMSIG(status)) > 0};
}

} // namespace gridlens
