#pragma once

#include "gpu/base/error.hpp"
#include "gpu/core/results.hpp"

namespace gridlens {

/// Calls `work`. If the device rules it out or cannot build it, marks the run or sweep cell as unavailable.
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
