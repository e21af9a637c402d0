#pragma once

#include "app/session/device_worker.hpp"

#include <QString>

namespace gridlens {

/// One measured run on the current image.
struct PastRun {
    QString operation; ///< with its values
    QString kernel;    ///< the variant and its work-group
    QString device;
    Timing time;

    static PastRun of(const RunOrder& order, const Report& report);
};

/// A label for each run, which names the operation and the device only if the runs differ in them.
QStringList runLabels(const std::vector<PastRun>& runs);

} // namespace gridlens
