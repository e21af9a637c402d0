#pragma once

#include "gpu/core/results.hpp"

#include <QCoreApplication>

namespace gridlens {

/// Names runs that stand side by side: what they share goes into a heading, and what differs into their
/// labels.
struct RunLabels {
    /// With `namesTransfer`, different transfer modes are named even if each is its device's only one.
    RunLabels(const std::vector<const RunResult*>& runs, bool namesTransfer);

    QString heading;
    QStringList labels; ///< in the order of the runs

    /// A run's device, variant, work-group size, transfer mode and cache.
    static QString settingsOf(const RunResult& run);
    static QString deviceOf(const RunResult& run);

    Q_DECLARE_TR_FUNCTIONS(RunLabels)

private:
    static void nameGroupsBesideNumbers(std::vector<QStringList>& facts);
};

/// A key that is equal for runs of one device.
inline auto deviceKeyOf(const RunResult& run) {
    const Conditions& how = run.conditions;
    return std::tuple(run.onHost, how.device.index, how.device.name, how.origin.kind, how.origin.file);
}

/// The operations and their values, without the text of a user's kernel.
std::string stepsKeyOf(const Conditions& conditions);
/// A key that is equal for runs on one image.
std::string imageKeyOf(const Conditions& conditions);
/// The hashes of the users' kernels among the steps; empty if there is none of known text.
std::string hashesOf(const Conditions& conditions);

} // namespace gridlens
