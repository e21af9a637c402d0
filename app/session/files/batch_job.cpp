#include "app/session/files/batch_job.hpp"

#include "app/common/qt_text.hpp"
#include "app/session/background.hpp"

namespace gridlens {

void BatchJob::start(const BatchSettings& settings) {
    if (std::exchange(running_, true)) {
        return;
    }
    // The batch has its own stop source: cancelling thread_ would drop a task that has not begun, and no
    // signal would report its end.
    stop_ = {};
    const auto work = [this, settings, source = stop_](const Progress& progress) {
        std::stop_source stop = source;
        const std::stop_callback onShutdown(progress.stop, [&] { stop.request_stop(); });
        const auto later = [this](const auto& call) {
            QMetaObject::invokeMethod(this, call, Qt::QueuedConnection);
        };
        return runBatch(
            settings, stop.get_token(),
            {[&](const BatchCounts& counts) { later([this, counts] { Q_EMIT advanced(counts); }); },
             [&](const FailedFile& file) { later([this, file] { Q_EMIT fileFailed(file); }); }});
    };
    thread_.post(backgroundTask(this, makeShare(), work, [this](const Outcome<BatchResult>& outcome) {
        running_ = false;
        if (const auto* error = std::get_if<Error>(&outcome)) {
            Q_EMIT refused(toQString(error->message()));
        } else {
            Q_EMIT finished(std::get<BatchResult>(outcome));
        }
    }));
}

} // namespace gridlens
