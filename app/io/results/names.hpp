#pragma once

#include "gpu/core/results.hpp"

#include <QDateTime>

// How files spell the values of results. Each list is in the order of its enum.
namespace gridlens::io {

inline constexpr int resultFormat = 1;

inline constexpr std::array stateNames{"waiting", "measured", "dropped", "unavailable"};
inline constexpr std::array originNames{"here", "imported", "recorded"};
inline constexpr std::array clockNames{"events", "host"};
inline constexpr std::array cacheNames{"warm", "cold"};
inline constexpr std::array commandNames{"upload", "copy", "kernel", "download"};

template <std::size_t Count>
const char* nameIn(const std::array<const char*, Count>& names, auto value) {
    return names.at(static_cast<std::size_t>(value));
}

/// A date as ISO 8601 in UTC; empty if it is unknown.
inline QString dateText(std::chrono::sys_seconds date) {
    const qint64 seconds = date.time_since_epoch().count();
    return seconds == 0 ? QString() : QDateTime::fromSecsSinceEpoch(seconds).toUTC().toString(Qt::ISODate);
}

} // namespace gridlens::io
