#pragma once

#include "gpu/operations/framework/operation.hpp"

namespace gridlens {

/// Times the CPU references of a request's steps, on one thread, into memory allocated beforehand.
class HostRun {
public:
    explicit HostRun(const Request& request);

    /// Runs once, and gives the time.
    double runNs(const std::stop_token& stop);
    /// Like runNs(), but a step that passes `limitNs` is cut short and its time is extrapolated.
    double estimateNs(double limitNs, const std::stop_token& stop);
    std::uint64_t bytes() const;

private:
    struct Stage {
        const Operation* operation;
        Task task;
        HostImage input;
        HostImage output;
    };

    std::vector<Stage> stages_;
    std::vector<unsigned char> eviction_; ///< written to empty the CPU's caches; only with coldCache
};

} // namespace gridlens
