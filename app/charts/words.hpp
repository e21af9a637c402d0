#pragma once

#include "gpu/core/results.hpp"

#include <QCoreApplication>

namespace gridlens {

/// The phrases that all charts share.
class Words {
    Q_DECLARE_TR_FUNCTIONS(Words)

public:
    /// The parts that are not empty, with dots between them.
    static QString joined(QStringList parts);
    /// The parts that are not empty, one to a line.
    static QString lines(QStringList parts);

    static QString duration(double nanoseconds);
    /// "4.52×"
    static QString factor(double ratio);
    /// "4.52× as long", "2.00× as fast" or "tied".
    static QString comparison(const Timing& time, const Timing& baseline);
    /// "179 µs, the median of 21", and its interval on a second line.
    static QString timing(const Timing& time);

    /// "flip-h, then linear (radius 2)"
    static QString operations(const Conditions& conditions);
    /// "flip-h, then linear"
    static QString operationNames(const Conditions& conditions);
    static QString variants(const Conditions& conditions);
    /// The steps' work-group sizes. A step without a fixed size or the driver's choice is left out.
    static QString workGroups(const Conditions& conditions);
    /// "photo.jpg, 7918 × 5376 rgb8"
    static QString image(const Conditions& conditions);
    /// "AMD EPYC": a device's name without the driver and the instruction set that PoCL puts before it.
    static QString device(const DeviceInfo& device);
    /// "AMD EPYC (CPU)", and whatever tells the device from a namesake among `devices`.
    static QString deviceAmong(const DeviceInfo& device, const std::vector<DeviceInfo>& devices);
    /// "recorded", "imported" or nothing.
    static QString originTag(const Conditions& conditions);
    /// "recorded on DAY", "imported from FILE, measured on DAY" or nothing.
    static QString origin(const Conditions& conditions);
    /// Names a cold cache and the host's clock, if they were used.
    static QString method(const Conditions& conditions);
    /// The conditions in short: the origin, the operations, the variants, the device and the method.
    static QString brief(const Conditions& conditions);
    /// All conditions in one line, with `input` for the image. Empty if nothing was measured.
    static QString conditions(const Conditions& conditions, const QString& input);
    /// What a reader of the times should know, such as that the machine was noisy.
    static QStringList notes(const Conditions& conditions);
};

} // namespace gridlens
