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
        std::string text;             ///< the last text that could be read; empty if there was none
        std::optional<Error> problem; ///< why the file cannot be read at present
        bool lostBytes = false;       ///< as in a KernelText
    };

    WatchedFiles();

    /// Watches exactly these files: reads the new ones, and forgets all others.
    void watchOnly(const std::set<std::string>& paths);
    /// Reads a file at once and watches it, without sending changed().
    const File& read(const std::string& path);
    /// The file at `path`; null if it is not watched.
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
