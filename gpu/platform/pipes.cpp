#include "gpu/platform/pipes.hpp"

#include "gpu/platform/spawn.hpp"

#include <fcntl.h>
#include <poll.h>
#include <sys/socket.h>
#include <sys/stat.h>
#include <sys/wait.h>
#include <unistd.h>

#include <array>
#include <csignal>
#include <fstream>
#include <thread>

namespace gridlens {
namespace {

void requirePipeCall(bool succeeded) {
    if (!succeeded) {
        throw systemError(errno);
    }
}

/// Appends what a file that is ready has. False at its end.
bool appendFrom(const FileDescriptor& file, std::string& bytes) {
    std::array<char, 1 << 16> piece{};
    const ssize_t count = ::read(file.number(), piece.data(), piece.size());
    bytes.append(piece.data(), std::max<ssize_t>(count, 0));
    return count > 0 || (count < 0 && (errno == EINTR || errno == EAGAIN));
}

bool isReady(const FileDescriptor& file, short event, int milliseconds) {
    pollfd source{file.number(), event, 0};
    return poll(&source, 1, milliseconds) > 0;
}

void writeAll(const FileDescriptor& file, std::string_view bytes) {
    while (!bytes.empty() && isReady(file, POLLOUT, -1)) {
        const ssize_t count = ::write(file.number(), bytes.data(), bytes.size());
        if (count < 0 && errno != EINTR && errno != EAGAIN) {
            return;
        }
        bytes.remove_prefix(std::max<ssize_t>(count, 0));
    }
}

// ssh asks with "none" for something that needs no answer, such as a touch of a security key.
constexpr const char* askPassScript = R"(#!/bin/sh
if [ "$SSH_ASKPASS_PROMPT" = none ]; then printf '%s\n' "$1" >&2; exit; fi
printf '%s\000' "$1" >"${0%/*}/questions"
IFS= read -r answer <"${0%/*}/answers"
case $answer in +*) printf '%s\n' "${answer#+}" ;; *) exit 1 ;; esac
)";

} // namespace

PipedProcess::PipedProcess(std::vector<std::string> command, std::vector<std::string> variables) {
    SpawnOrder order{.command = std::move(command), .variables = std::move(variables)};
    std::vector<FileDescriptor> its;
    for (FileDescriptor* own : {&input_, &output_, &errors_}) {
        std::array<int, 2> ends{};
        // Unlike a pipe, a socket can be written to without the risk of a SIGPIPE.
        requirePipeCall((own == &input_ ? socketpair(AF_UNIX, SOCK_STREAM | SOCK_CLOEXEC, 0, ends.data())
                                        : pipe2(ends.data(), O_CLOEXEC)) == 0);
        *own = FileDescriptor(ends[0]);
        const int number = static_cast<int>(its.size());
        order.files[number] = its.emplace_back(outOfTheWay(FileDescriptor(ends[1]))).number();
    }
    id_ = spawn(std::move(order));
    requirePipeCall(id_ != 0);
}

bool PipedProcess::write(std::string_view& bytes, int milliseconds) {
    isReady(input_, POLLOUT, milliseconds);
    const ssize_t sent = send(input_.number(), bytes.data(), bytes.size(), MSG_NOSIGNAL | MSG_DONTWAIT);
    bytes.remove_prefix(std::max<ssize_t>(sent, 0));
    return sent >= 0 || errno == EAGAIN || errno == EINTR;
}

bool PipedProcess::read(std::string& output, std::string& errors, int milliseconds) {
    std::array<pollfd, 2> sources{{{output_.number(), POLLIN, 0}, {errors_.number(), POLLIN, 0}}};
    poll(sources.data(), sources.size(), milliseconds);
    if (sources[1].revents != 0 && !appendFrom(errors_, errors)) {
        errors_ = FileDescriptor();
    }
    if (sources[0].revents == 0 || appendFrom(output_, output)) {
        return true;
    }
    // The reason for the end may still be on its way.
    for (int piece = 0;
         piece < 16 && errors_.isOpen() && isReady(errors_, POLLIN, 300) && appendFrom(errors_, errors);
         ++piece) {
    }
    return false;
}

int PipedProcess::end() {
    const pid_t id = std::exchange(id_, 0);
    shutdown(input_.number(), SHUT_RDWR);
    int status = 0;
    for (int tries = 0; id != 0; ++tries) {
        if (waitpid(id, &status, WNOHANG) != 0) {
            status_ = WIFEXITED(status) ? WEXITSTATUS(status) : -1;
            break;
        }
        if (tries == 60 || tries == 300) {
            kill(id, tries == 60 ? SIGTERM : SIGKILL);
        }
        std::this_thread::sleep_for(std::chrono::milliseconds(5));
    }
    return status_;
}

OwnStreams::OwnStreams()
    : input_(fcntl(STDIN_FILENO, F_DUPFD_CLOEXEC, 0)), output_(fcntl(STDOUT_FILENO, F_DUPFD_CLOEXEC, 0)) {
    const FileDescriptor nothing(open("/dev/null", O_RDONLY | O_CLOEXEC));
    requirePipeCall(input_.isOpen() && output_.isOpen() && nothing.number() >= 0 &&
                    dup2(nothing.number(), STDIN_FILENO) >= 0 && dup2(STDERR_FILENO, STDOUT_FILENO) >= 0);
}

bool OwnStreams::read(std::string& bytes, int milliseconds) {
    return !isReady(input_, POLLIN, milliseconds) || appendFrom(input_, bytes);
}

void OwnStreams::write(std::string_view bytes) {
    writeAll(output_, bytes);
}

AskPass::AskPass() {
    std::ofstream(folder_.path() / "ask") << askPassScript;
    requirePipeCall(chmod((folder_.path() / "ask").c_str(), S_IRWXU) == 0);
    for (const auto& [name, file] : {std::pair("questions", &questions_), std::pair("answers", &answers_)}) {
        const std::filesystem::path path = folder_.path() / name;
        requirePipeCall(mkfifo(path.c_str(), S_IRUSR | S_IWUSR) == 0);
        *file = FileDescriptor(open(path.c_str(), O_RDWR | O_NONBLOCK | O_CLOEXEC));
        requirePipeCall(file->isOpen());
    }
}

std::vector<std::string> AskPass::variables() const {
    return {"SSH_ASKPASS=" + (folder_.path() / "ask").string(), "SSH_ASKPASS_REQUIRE=force"};
}

std::optional<std::string> AskPass::takeQuestion() {
    appendFrom(questions_, received_);
    const std::size_t end = received_.find('\0');
    if (end == std::string::npos) {
        return std::nullopt;
    }
    return std::exchange(received_, received_.substr(end + 1)).substr(0, end);
}

void AskPass::answer(const std::optional<std::string>& text) {
    writeAll(answers_,
             text ? "+" + text->substr(0, std::min<std::size_t>(text->find('\n'), 4000)) + "\n" : "-\n");
}

} // namespace gridlens
