#pragma once

#include "gpu/core/step.hpp"

#include <QStringList>

namespace gridlens {

/// What the window remembers between starts. Whatever is missing or unreadable in the file keeps its default.
struct Preferences {
    Step step{.operation = "flip-h"};
    QString device; ///< as distinctName() gives it; empty for the default
    TransferMode transfer = TransferMode::Auto;
    double timeLimit = defaultTimeLimit; ///< of a user's kernel, in seconds
    QString theme = "system";
    QString language = "system";
    QString view = "side-by-side";
    QStringList recentFiles; ///< the latest first
    QByteArray geometry;
    QByteArray splitter;

    /// The folder of the settings file.
    static QString folder();
    /// Whether the settings file is from a newer release. load() and store() then leave it alone.
    static bool areOfNewerRelease();
    static Preferences load();
    void store() const;
    void addRecentFile(const QString& path);
};

} // namespace gridlens
