#pragma once

#include "gpu/core/device_info.hpp"
#include "gpu/core/statistics.hpp"

#include <QString>

namespace gridlens {

/// A correct submission's place by its time.
struct Standing {
    QString name;
    Timing time;
    std::size_t place = 1; ///< tied ones share the first of their places
    bool isTied = false;
};

struct Leaderboard {
    QString exercise;
    QString timedCase;
    DeviceInfo device;
    double floorNs = 0;
    std::size_t submissions = 0;
    std::vector<Standing> standings; ///< the fastest first
};

} // namespace gridlens
