#pragma once

#include "app/batch/batch.hpp"
#include "app/common/latest_task.hpp"

#include <QObject>

namespace gridlens {

/// Runs a batch on a thread of its own, and tells of it on this object's thread. Only destroying it during a
/// run waits, for the batch to stop.
class BatchJob : public QObject {
    Q_OBJECT

public:
    bool isRunning() const { return running_; }
    /// Does nothing during a run. Either finished() or refused() follows.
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
