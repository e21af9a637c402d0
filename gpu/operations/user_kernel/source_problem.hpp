#pragma once

#include "gpu/base/error.hpp"

namespace gridlens {

inline constexpr std::string_view proposalHeading =
    "\n\nThese lines are a guess from the signature. Check them, and put them into the file:\n\n";

/// A place in a user's kernel, and what is wrong there. Both numbers count from 1; 0 is unknown.
struct SourceProblem {
    int line = 0;
    int column = 0;
    Message message;
    bool isRace = false; ///< a finding of Oclgrind on the order of work-items, not on an address

    /// The build error for this problem in the file `name`. Its build log is as a compiler would write it,
    /// and ends with the `proposal` of lines that would mend it.
    Error inFile(const std::string& name, const std::string& proposal = {}) const {
        const std::string log = name + ":" + std::to_string(line) + ":1: error: " + message.english();
        return {ErrorKind::Build, Message(GRIDLENS_TEXT("Line %1 of %2: %3"), line, name, message), "",
                proposal.empty() ? log : log + std::string(proposalHeading) + proposal};
    }

    bool operator==(const SourceProblem&) const = default;
};

/// Throws what is wrong with a line of a user's kernel, for atLine() to place.
template <typename... Arguments>
[[noreturn]] void refuseLine(const char* pattern, const Arguments&... arguments) {
    throw Error(ErrorKind::Build, Message(pattern, arguments...));
}

/// Calls `work`, and blames a line of the file `name` for the error that refuseLine() throws in it.
template <typename Work>
auto atLine(const std::string& name, int line, const Work& work) {
    try {
        return work();
    } catch (const Error& error) {
        if (error.kind() != ErrorKind::Build || !error.buildLog().empty()) {
            throw;
        }
        throw SourceProblem{line, 1, error.message()}.inFile(name);
    }
}

} // namespace gridlens
