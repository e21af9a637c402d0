#include "app/common/latest_task.hpp"

#include <utility>

namespace gridlens {

LatestTask::LatestTask() : thread_([this](const std::stop_token& shutdown) { serve(shutdown); }) {}

LatestTask::~LatestTask() {
    cancel();
}

void LatestTask::post(Task task) {
    const std::scoped_lock lock(mutex_);
    waiting_ = std::move(task);
    wake_.notify_one();
}

void LatestTask::cancel() {
    const std::scoped_lock lock(mutex_);
    waiting_ = nullptr;
    running_.request_stop();
}

void LatestTask::hurry() {
    const std::scoped_lock lock(mutex_);
    if (waiting_) {
        running_.request_stop();
    }
}

void LatestTask::serve(const std::stop_token& shutdown) {
    for (;;) {
        std::unique_lock lock(mutex_);
        if (!wake_.wait(lock, shutdown, [this] { return waiting_ != nullptr; })) {
            return;
        }
        const Task task = std::exchange(waiting_, nullptr);
        running_ = {};
        const std::stop_token stop = running_.get_token();
        lock.unlock();
        task(stop);
    }
}

} // namespace gridlens
