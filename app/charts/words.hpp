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
    static QString variants(const Conditions& conditions);
    /// The steps' work-group sizes. A step without a fixed size or the driver's choice is left out.
    static QString workGroups(const Conditions& conditions);
    /// "photo.jpg, 7918 × 5376 rgb8"
    static QString image(const Conditions& conditions);
    /// The device's name without the driver and the instruction set that PoCL puts before a processor's name.
    static QString shortDeviceName(const DeviceInfo& device);
    /// "recorded", "imported" or nothing.
    static QString originTag(const Conditions& conditions);
    /// "recorded on DAY", "imported from FILE, measured on DAY" or nothing.
    static QString origin(const Conditions& conditions);
    /// Names a cold cache and the host's clock, if they were used.
    static QString method(const Conditions& conditions);
    /// The sentence followed by the conditions' notes, such as that the machine was noisy.
    static QString withNotes(const QString& sentence, const Conditions& conditions);
    /// The conditions in short: the origin, the operations, the variants, the device and the method.
    static QString brief(const Conditions& conditions);
    /// A line of all conditions, with `input` for the image, and one for each note. Empty without steps.
    static QStringList subjects(const Conditions& conditions, const QString& input);
};

} // namespace gridlens
