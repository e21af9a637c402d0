#pragma once

#include "gpu/platform/files.hpp"

#include <memory>

namespace gridlens {

/// One end of the connection between a process and its child: a socket, and memory that both can reach. The
/// memory has no name, so it goes with the two processes however they end.
class Channel {
public:
    Channel(FileDescriptor socket, FileDescriptor memory);
    /// The child's end of the channel. It also turns off the child's core files.
    static Channel toParent();

    /// Does nothing if the other end has gone.
    void send(std::string_view bytes);
    /// Waits for some bytes, and appends them. Returns false if the other end has gone.
    bool receive(std::string& bytes);

    /// 4 KiB that both processes have mapped, so that they can talk without a system call.
    void* sharedPage() const { return page_.get(); }
    /// Write, read and free the shared memory that follows sharedPage(). It grows as needed.
    void writeShared(std::size_t offset, const std::byte* source, std::size_t bytes);
    void readShared(std::size_t offset, std::byte* target, std::size_t bytes);
    void freeShared();

private:
    friend class ChildProcess;

    FileDescriptor socket_;
    FileDescriptor memory_;
    std::shared_ptr<void> page_;
};

/// A program that this process has started, with a Channel to it. It is killed with this object.
class ChildProcess {
public:
    struct Options {
        bool capturesErrorOutput = false; ///< instead of standard output
        std::string hiddenVariables;      ///< environment variables with this prefix are kept from the child
        std::vector<std::string> variables; ///< NAME=value, in place of what this process has
        bool mutesErrorOutput = false;
    };

    struct Ending {
        Message cause; ///< a signal's name, or the exit status
        bool wasKilledFromOutside = false;
    };

    ChildProcess(std::vector<std::string> command, const Options& options);
    ChildProcess(const ChildProcess&) = delete;
    ChildProcess& operator=(const ChildProcess&) = delete;
    ~ChildProcess() { end(); }

    Channel& channel() { return *channel_; }
    /// Waits until the child sends or prints something. Returns whether Channel::receive would return at
    /// once.
    bool waitForInput(int milliseconds) const;
    /// What the child has printed since the last call.
    std::string takeOutput();
    /// Kills the child and its own children, if they still run.
    Ending end();

private:
    std::unique_ptr<Channel> channel_;
    FileDescriptor output_;
    int id_ = 0;
};

} // namespace gridlens
