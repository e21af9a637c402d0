#pragma once

#include "gpu/core/results.hpp"

#include <QObject>
#include <QSet>

namespace gridlens {

struct KeptRun {
    RunResult run;
    QString id;
    QString name; ///< given by the user; if empty, the chart makes a label
    bool pinned = false;
    int study = 0; ///< the number of the comparison that it was measured in; 0 for none

    /// The run with the user's name for it as its label, for saving.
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
    /// The run with this id; null if there is none.
    const KeptRun* find(const QString& id) const;
    /// The id of the run of the current settings; empty until that is measured.
    const QString& current() const { return current_; }
    const QString& baseline() const { return baseline_; }
    /// All results, with the user's names as labels, and without runs that wait to be measured.
    ResultSet everything() const;

    /// Adds the run of the current settings. It replaces the run with the id `replaced`, unless that is
    /// pinned, named, from a file or not like for like.
    void addCurrent(const RunResult& run, const QString& replaced);
    void forgetCurrent();
    int nextStudy() { return ++studies_; }
    /// Adds or updates the runs of one comparison so far. Each comparison gets its `study` from nextStudy().
    void updateStudy(int study, const std::vector<RunResult>& runs);
    /// Each adds a result, or replaces an earlier one of the same steps, image and device on this computer.
    void update(const Sweep& sweep);
    void update(const SizeSeries& series);
    void update(const DeviceProfile& profile);
    void dropWaitingRuns();
    /// Adds the results that are not here yet. Throws, and adds nothing, if there would be too many.
    void import(const ResultSet& results);

    void setPinned(const QString& id, bool pinned);
    void rename(const QString& id, const QString& name);
    void markWrong(const QString& id, const Message& why);
    void setBaseline(const QString& id);
    void remove(const QString& id);
    /// Removes all runs but the pinned ones.
    void clearRuns();
    void removeImported();
    /// Trades all results, and the baseline, with another history.
    void swapWith(History& other);

Q_SIGNALS:
    void runsChanged();
    /// Follows runsChanged(), for a run that the charts should bring into view.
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
    ResultSet others_; ///< the sweeps, size series and device profiles
    /// The ids of removed runs, so that a comparison under way does not add them again.
    QSet<QString> removed_;
    QString current_;
    QString baseline_;
    int nextId_ = 0;
    int studies_ = 0;
};

} // namespace gridlens
