#pragma once

#include "app/common/latest_task.hpp"
#include "gpu/base/progress.hpp"

#include <QObject>

#include <atomic>
#include <variant>

namespace gridlens {

/// The result of background work: its value, or the error that it threw.
template <typename Value>
using Outcome = std::variant<Value, Error>;

/// The progress of background work, shared between threads: from 0 to 1, or negative while unknown.
using SharedShare = std::shared_ptr<std::atomic<double>>;

inline SharedShare makeShare() {
    return std::make_shared<std::atomic<double>>(-1);
}

/// A task that calls `work(progress)`, and then `done(outcome)` on the thread of `receiver`, which must
/// outlive the task. This is the one place where the window's background work catches errors.
template <typename Work, typename Done>
LatestTask::Task backgroundTask(QObject* receiver, const SharedShare& share, const Work& work,
                                const Done& done) {
    using Made = std::invoke_result_t<Work, const Progress&>;
    return [=](std::stop_token stop) {
        const auto attempt = [&]() -> Outcome<Made> {
            try {
                return work(Progress{std::move(stop), [&](double fraction) { *share = fraction; }});
            } catch (...) {
                return currentError();
            }
        };
        QMetaObject::invokeMethod(
            receiver, [done, outcome = attempt()] { done(outcome); }, Qt::QueuedConnection);
    };
}

} // namespace gridlens
