#pragma once

#include "gpu/core/step.hpp"

#include <QSize>
#include <QStringList>

#include <optional>

namespace gridlens {

/// Something that the window is to do by itself, once it has finished what came before.
struct Direction {
    enum class Kind { Device, Steps, Panel, Command, Lesson, Reveal, Play };

    Kind kind = Kind::Command;
    QString name; ///< of the device, the panel or the command
    std::vector<Step> steps;
    int lesson = 0; ///< these two count from 1
    int lessonStep = 1;
};

/// The command line of `gridlens`.
struct WindowOptions {
    QStringList names; ///< of files and samples
    std::vector<Direction> directions;
    QString screenshot;
    QSize size; ///< invalid unless given

    static std::string usage();
    /// Throws a usage error.
    static WindowOptions parse(const QStringList& words);
    /// Nothing unless a screenshot is asked for. It is needed before Qt has taken its own options out.
    static std::optional<QSize> screenshotSizeIn(const QStringList& words);
};

} // namespace gridlens
