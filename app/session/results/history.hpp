#pragma once

#include "gpu/core/results.hpp"

#include <QObject>
#include <QSet>

namespace gridlens {

struct KeptRun {
    RunResult run;
    QString id;
    QString name; ///< the user's; empty leaves it to the chart
    bool pinned = false;
    int batch = 0; ///< of the comparison that it was measured in, if any

    /// The run with the user's name as its label, which a file then carries.
    RunResult labelled() const;
};

/// Every result that the charts show: measured here, or read from files.
class History : public QObject {
    Q_OBJECT

public:
    /// Oldest first.
    const std::vector<KeptRun>& runs() const { return runs_; }
    const std::vector<Sweep>& sweeps() const { return others_.sweeps; }
    const std::vector<SizeSeries>& series() const { return others_.series; }
    const std::vector<DeviceProfile>& profiles() const { return others_.profiles; }
    /// Null if it is gone.
    const KeptRun* find(const QString& id) const;
    /// The run of the present settings; empty until it is measured.
    const QString& current() const { return current_; }
    const QString& baseline() const { return baseline_; }
    /// With the user's names as labels, and without runs that are still waiting.
    ResultSet everything() const;

    /// Adds the run of the present settings. It takes the place of `replaced`, unless the user or a file has
    /// given that one a reason to stay.
    void addCurrent(const RunResult& run, const QString& replaced);
    void forgetCurrent();
    int nextBatch() { return ++batches_; }
    /// The runs of one comparison so far. The next comparison must have another `batch`.
    void updateBatch(int batch, const std::vector<RunResult>& runs);
    /// Each takes the place of an earlier one of this computer with the same subject and device.
    void update(const Sweep& sweep);
    void update(const SizeSeries& series);
    void update(const DeviceProfile& profile);
    void dropWaitingRuns();
    /// Leaves out what is here already. Throws, and adds nothing, if the charts would get too long.
    void import(const ResultSet& results);

    void setPinned(const QString& id, bool pinned);
    void rename(const QString& id, const QString& name);
    void markWrong(const QString& id, const Message& why);
    void setBaseline(const QString& id);
    void remove(const QString& id);
    /// Keeps the pinned runs.
    void clearRuns();
    void removeImported();
    /// Trades all results, and the baseline, with another history.
    void swapWith(History& other);

Q_SIGNALS:
    void runsChanged();
    /// After runsChanged, for a run that is worth bringing into view.
    void runAdded(const QString& id);
    /// Each gives the index of the result that is new or has grown, or -1.
    void sweepsChanged(int index);
    void seriesChanged(int index);
    void profilesChanged(int index);

private:
    void edit(const QString& id, const std::function<void(KeptRun&)>& change);
    void removeRuns(const std::function<bool(const KeptRun&)>& unwanted);
    void dropOldestRuns();

    std::vector<KeptRun> runs_;
    ResultSet others_;      ///< all but runs
    QSet<QString> removed_; ///< so that a comparison under way does not bring them back
    QString current_;
    QString baseline_;
    int nextId_ = 0;
    int batches_ = 0;
};

} // namespace gridlens
