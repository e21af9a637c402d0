#pragma once

#include <chrono>
#include <functional>

namespace gridlens {

/// Called with the result so far, on the working thread, between two timed runs. It should only copy it.
template <typename Result>
using Partial = std::function<void(const Result&)>;

/// Passes on the first call, and then at most twenty in a second.
template <typename Result>
Partial<Result> throttled(Partial<Result> partial) {
    using Clock = std::chrono::steady_clock;
    return [partial = std::move(partial), next = Clock::time_point()](const Result& result) mutable {
        if (partial && Clock::now() >= next) {
            partial(result);
            next = Clock::now() + std::chrono::milliseconds(50);
        }
    };
}

} // namespace gridlens
