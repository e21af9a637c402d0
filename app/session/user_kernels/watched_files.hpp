#pragma once

#include "gpu/base/error.hpp"

#include <QFileSystemWatcher>
#include <QTimer>

#include <map>
#include <optional>
#include <set>

namespace gridlens {

/// The texts of some kernel files, kept up to date while other programs change them.
class WatchedFiles : public QObject {
    Q_OBJECT

public:
    struct File {
        std::string text;             ///< the last that could be read; empty if there was none
        std::optional<Error> problem; ///< why it cannot be read now
        bool lostBytes = false;       ///< as in a KernelText
    };

    WatchedFiles();

    /// Reads those that are new, and forgets all others.
    void watchOnly(const std::set<std::string>& paths);
    /// Reads a file now, and takes what it finds for no change.
    const File& read(const std::string& path);
    /// Null if it is not watched.
    const File* find(const std::string& path) const;

Q_SIGNALS:
    void changed(const std::string& path, const std::string& textBefore);

private:
    void readAll();
    void renewWatches();

    std::map<std::string, File> files_;
    QFileSystemWatcher watcher_;
    QTimer quiet_;
};

} // namespace gridlens
