#pragma once

#include "gpu/operations/user_kernel/c_tokens.hpp"
#include "gpu/operations/user_kernel/kernel_script.hpp"

namespace gridlens {

/// Each name that a `param`, `input` or `buffer` line declares, and that line's number.
using DeclaredNames = std::vector<std::pair<std::string, int>>;

/// Does some work on one line. An Error that it throws becomes the script's problem, unless it has one.
template <typename Work>
void attemptLine(KernelScript& script, int line, const Work& work) {
    try {
        work();
    } catch (const Error& error) {
        if (!script.problem) {
            script.problem = {line, 1, error.message()};
        }
    }
}

/// Checks the names in a script once all its lines are read, since a name may be used before it is declared.
/// It also settles which arguments are buffers, and which parameters take whole numbers.
void checkScript(KernelScript& script, const DeclaredNames& declared, Tokens code);

} // namespace gridlens
