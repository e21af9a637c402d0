#pragma once

#include "gpu/base/error.hpp"
#include "gpu/core/results.hpp"

namespace gridlens {

/// Does the work, or marks a run or cell as unavailable if the device rules it out or cannot build it.
template <typename Result, typename Work>
void attemptFor(Result& result, const Work& work) {
    try {
        work();
    } catch (const Error& error) {
        if (error.kind() != ErrorKind::Unavailable && error.kind() != ErrorKind::Build) {
            throw;
        }
        result.state = ResultState::Unavailable;
        result.reason = error.message();
        result.kernel = {};
    }
}

} // namespace gridlens
