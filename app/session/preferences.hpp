#pragma once

#include "gpu/core/step.hpp"

#include <QStringList>

namespace gridlens {

/// What the window remembers. Whatever is missing or unreadable in the file keeps its default.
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

    /// Where the settings file lies.
    static QString folder();
    /// Such a file is neither read nor written.
    static bool areOfNewerRelease();
    static Preferences load();
    void store() const;
    void addRecentFile(const QString& path);
};

} // namespace gridlens
