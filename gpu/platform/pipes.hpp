#pragma once

#include "gpu/platform/files.hpp"
#include "gpu/platform/folders.hpp"

#include <optional>
#include <vector>

// Talking to other programs through their standard streams.
namespace gridlens {

/// A program whose three standard streams lead to this process. It stays in this process's group, so that it
/// can ask on the terminal, and it ends with this object. One thread may write while another reads.
class PipedProcess {
public:
    /// `command` starts with the program's path. `variables` are NAME=value. Throws a file error.
    explicit PipedProcess(std::vector<std::string> command, std::vector<std::string> variables = {});
    PipedProcess(const PipedProcess&) = delete;
    PipedProcess& operator=(const PipedProcess&) = delete;
    ~PipedProcess() { end(); }

    /// Writes what fits within the time, and removes that from `bytes`. False if the program reads no more.
    bool write(std::string_view& bytes, int milliseconds);
    /// Waits so long at most, and appends what the program has printed. False once its output has ended.
    bool read(std::string& output, std::string& errors, int milliseconds);
    /// Ends the program's input, and then the program. Returns its exit status, or -1 after a signal.
    int end();

private:
    FileDescriptor input_;
    FileDescriptor output_;
    FileDescriptor errors_;
    int id_ = 0;
    int status_ = -1;
};

/// This process's standard input and output, for its own use alone. What a library prints afterwards goes to
/// the standard error.
class OwnStreams {
public:
    OwnStreams();

    /// Waits so long at most, and appends what has come. False once the input has ended.
    bool read(std::string& bytes, int milliseconds);
    /// Does nothing if the reader has gone.
    void write(std::string_view bytes);

private:
    FileDescriptor input_;
    FileDescriptor output_;
};

/// A program for ssh's SSH_ASKPASS, which passes each question to this process, and its answer back. Both go
/// through named pipes, so no secret reaches a disk or a command line.
class AskPass {
public:
    AskPass();

    /// The environment that makes ssh use this.
    std::vector<std::string> variables() const;
    /// A question that has been asked since the last call.
    std::optional<std::string> takeQuestion();
    /// Nothing refuses the question.
    void answer(const std::optional<std::string>& text);

private:
    ScratchFolder folder_;
    FileDescriptor questions_;
    FileDescriptor answers_;
    std::string received_;
};

} // namespace gridlens
