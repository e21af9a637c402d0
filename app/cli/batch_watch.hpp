#pragma once

#include "app/batch/batch.hpp"

#include <mutex>
#include <thread>

namespace gridlens::cli {

/// The terminal's side of a running batch. It shows the progress and the failures, and turns Ctrl+C and
/// SIGTERM into a stop. A second signal ends the program at once.
class BatchWatch {
public:
    BatchWatch();
    BatchWatch(const BatchWatch&) = delete;
    BatchWatch& operator=(const BatchWatch&) = delete;
    ~BatchWatch();

    std::stop_token stop() const { return stop_.get_token(); }
    BatchObserver observer();

private:
    void watch(const std::stop_token& finished);
    void wipeLine();

    std::stop_source stop_;
    std::mutex mutex_;
    BatchCounts counts_;
    bool lineShown_ = false;
    std::jthread thread_;
};

} // namespace gridlens::cli
