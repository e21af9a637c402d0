#pragma once

#include "gpu/core/step.hpp"
#include "gpu/remote/address.hpp"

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
    QString view = "result";
    QStringList recentFiles; ///< the latest first
    QByteArray geometry;
    HostAddress host; ///< what the dialog for another computer starts with. Nothing connects to it unasked

    /// The folder of the settings file.
    static QString folder();
    /// Whether the settings file is from a newer release. load() and store() then leave it alone.
    static bool areOfNewerRelease();
    /// False until a window has closed for the first time.
    static bool areStored();
    static Preferences load();
    void store() const;
    void addRecentFile(const QString& path);
};

} // namespace gridlens
