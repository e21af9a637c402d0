#pragma once

#include "gpu/base/message.hpp"

#include <stdexcept>
#include <string>
#include <utility>

namespace gridlens {

enum class ErrorKind {
    Usage,       ///< a name or value that is wrong on any device
    Unavailable, ///< a variant or work-group size that this device or image rules out
    File,
    Memory,
    NoDevice,
    Build,
    Device,
    Kernel, ///< a user's kernel crashed, wrote outside its image or ran too long
    Cancelled,
    Loss, ///< opening or saving would destroy values or slices, which the user may allow
    Link, ///< another computer cannot be reached, or its answer is damaged
};

// The Error::status() of two errors of the kind Kernel. Any other of that kind is a crash.
inline constexpr const char* strayStatus = "stray";
inline constexpr const char* timeoutStatus = "timeout";

/// The one exception type. what() is the whole English sentence.
class Error : public std::runtime_error {
public:
    Error(ErrorKind kind, Message message, std::string status = {}, std::string buildLog = {})
        : std::runtime_error(message.english()), kind_(kind), message_(std::move(message)),
          status_(std::move(status)), buildLog_(std::move(buildLog)) {}

    ErrorKind kind() const { return kind_; }
    const Message& message() const { return message_; }
    /// The OpenCL status by name, if a call failed.
    const std::string& status() const { return status_; }
    const std::string& buildLog() const { return buildLog_; }

    /// The base name of the file at fault, and the line in it, for scripts. Empty and 0 if unknown.
    const std::string& file() const { return file_; }
    int line() const { return line_; }
    Error at(std::string fileName, int lineNumber) && {
        file_ = std::move(fileName);
        line_ = lineNumber;
        return std::move(*this);
    }

private:
    ErrorKind kind_;
    Message message_;
    std::string status_;
    std::string buildLog_;
    std::string file_;
    int line_ = 0;
};

/// The exception being handled, as an Error. Call it inside a catch block.
inline Error currentError() {
    try {
        throw;
    } catch (const Error& error) {
        return error;
    } catch (const std::bad_alloc&) {
        return {ErrorKind::Memory, Message(GRIDLENS_TEXT("This computer ran out of memory."))};
    } catch (const std::exception& error) {
        return {ErrorKind::Device, Message(GRIDLENS_TEXT("Unexpected failure: %1"), error.what())};
    }
}

} // namespace gridlens
