#pragma once

#include "app/batch/batch.hpp"
#include "app/common/latest_task.hpp"

#include <QObject>

namespace gridlens {

/// Runs a batch on a thread of its own, and sends the signals on this object's thread. Only the destructor
/// waits, for a running batch to stop.
class BatchJob : public QObject {
    Q_OBJECT

public:
    bool isRunning() const { return running_; }
    /// Starts a batch, unless one is running. Either finished() or refused() follows.
    void start(const BatchSettings& settings);
    void cancel() { stop_.request_stop(); }

Q_SIGNALS:
    void advanced(const gridlens::BatchCounts& counts);
    void fileFailed(const gridlens::FailedFile& file);
    void finished(const gridlens::BatchResult& result);
    /// The batch could not start.
    void refused(const QString& why);

private:
    bool running_ = false;
    std::stop_source stop_;
    LatestTask thread_;
};

} // namespace gridlens
