#pragma once

#include "app/common/qt_text.hpp"
#include "gpu/base/error.hpp"
#include "gpu/core/step.hpp"

#include <QTest>

#include <functional>

namespace gridlens::check {

using Samples = QList<double>;

/// The default device; PoCL where there is no GPU.
const DeviceInfo& testDevice();
/// A device with an H100's limits, for planning alone.
DeviceInfo paperGpu();

/// From a size and format as in a sample's name ("3x2:gray8"), and the samples in reading order.
HostImage imageFrom(const QString& shape, const Samples& samples);
HostImage noise(const QString& shape);
Samples samplesOf(const HostImage& image);

/// From steps as the command line takes them, with spaces between.
std::vector<Step> stepsFrom(const QString& text);
HostImage referenceOf(const Request& request);

/// The sentence of the Error of this kind that `work` throws; otherwise a note of what happened instead.
QString errorOf(ErrorKind kind, const std::function<void()>& work);

} // namespace gridlens::check

#define CHECK_CONTAINS(text, part)                                                                           \
    do {                                                                                                     \
        const QString& actualText = (text);                                                                  \
        QVERIFY2(actualText.contains(part), qPrintable("got: " + actualText));                               \
    } while (false)
