#pragma once

#include "gpu/core/step.hpp"

#include <QSize>
#include <QStringList>

#include <optional>

namespace gridlens {

/// A command-line option that the window carries out by itself, once the one before has finished.
struct Direction {
    enum class Kind { Host, Device, Steps, Panel, Command, Lesson, Reveal, Play };

    Kind kind = Kind::Command;
    QString name; ///< of the host, the device, the panel or the command
    std::vector<Step> steps;
    int lesson = 0; ///< counts from 1, as lessonStep does
    int lessonStep = 1;
    QString launcher;
};

/// The command line of `gridlens`.
struct WindowOptions {
    QStringList names; ///< the files and sample images to open
    std::vector<Direction> directions;
    QString screenshot;
    QSize size; ///< the window's size; invalid without --size

    static std::string usage();
    /// Throws a usage error for a wrong command line.
    static WindowOptions parse(const QStringList& words);
    /// The value of --size, invalid if there is none; nothing without --screenshot. It is read before the
    /// QApplication exists, so `words` may still hold Qt's own options.
    static std::optional<QSize> screenshotSizeIn(const QStringList& words);
};

} // namespace gridlens
