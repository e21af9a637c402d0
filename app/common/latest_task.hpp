#pragma once

#include <condition_variable>
#include <functional>
#include <mutex>
#include <stop_token>
#include <thread>

namespace gridlens {

/// A thread that runs one task at a time, and keeps only the latest of those that wait.
/// Only the destructor blocks: it stops the running task and waits for it.
class LatestTask {
public:
    /// A task must not throw.
    using Task = std::function<void(std::stop_token)>;

    LatestTask();
    ~LatestTask();

    /// Replaces the waiting task, and lets the running one finish.
    void post(Task task);
    /// Drops the waiting task, and asks the running one to stop.
    void cancel();
    /// Asks the running task to stop, if another waits for it.
    void hurry();

private:
    void serve(const std::stop_token& shutdown);

    std::mutex mutex_;
    std::condition_variable_any wake_;
    Task waiting_;
    std::stop_source running_;
    std::jthread thread_;
};

} // namespace gridlens
