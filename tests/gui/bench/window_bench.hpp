#pragma once

#include <QString>

// The window's benchmarks. Each prints its figures, and returns whether they meet their targets.
namespace gridlens::check {

/// From the start of a new process to its first painted result. That process calls showFirstResult().
bool benchStart();
/// With `fillCaches`, it goes on until its kernels are on the disk.
void showFirstResult(bool fillCaches);
/// Pictures painted while a slider is dragged.
bool benchDrags(const QString& image);
/// Changes, a drag and a sweep on a far device, which must be one of this computer for the sweep's ratio.
bool benchLink(const QString& image, const QString& host);
/// How long the window's thread was ever busy without a pause.
bool benchStalls(const QString& image);

} // namespace gridlens::check
