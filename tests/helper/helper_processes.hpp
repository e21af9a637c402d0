#pragma once

#include <QStringList>

namespace gridlens::check {

inline constexpr int patience = 120'000;

/// The ids of a process's gridlens-runner children.
QStringList helpersOf(qint64 parent);

bool hasEnded(const QString& process);

} // namespace gridlens::check
