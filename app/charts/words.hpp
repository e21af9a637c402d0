#pragma once

#include "gpu/core/results.hpp"

#include <QCoreApplication>

namespace gridlens {

/// The phrases that all charts share.
class Words {
    Q_DECLARE_TR_FUNCTIONS(Words)

public:
    /// Those that are not empty, with dots between them.
    static QString joined(QStringList parts);
    /// Those that are not empty, one to a line.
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
    static QString variants(const Conditions& conditions);
    /// Empty if the size varies.
    static QString workGroups(const Conditions& conditions);
    /// "photo.jpg, 7918 × 5376 rgb8"
    static QString image(const Conditions& conditions);
    /// Without the driver and the instruction set that PoCL puts before a processor's name.
    static QString shortDeviceName(const DeviceInfo& device);
    /// "recorded", "imported" or nothing.
    static QString originTag(const Conditions& conditions);
    /// The same with the file and the day.
    static QString origin(const Conditions& conditions);
    /// A cold cache or the host's clock, if either was used.
    static QString method(const Conditions& conditions);
    /// The sentence, and then what a reader of the times should know, such as that the machine was noisy.
    static QString withNotices(const QString& sentence, const Conditions& conditions);
    /// What fits above a chart: the origin, the operation, the kernel and the device.
    static QString brief(const Conditions& conditions);
    /// All of it, with `input` for the image, and then the notes. Empty if nothing was measured.
    static QStringList subjects(const Conditions& conditions, const QString& input);
};

} // namespace gridlens
