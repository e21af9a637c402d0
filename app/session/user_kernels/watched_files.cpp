#include "app/session/user_kernels/watched_files.hpp"

#include "app/io/native_path.hpp"
#include "app/io/pipelines/kernel_file.hpp"

#include <QFileInfo>

#include <vector>

namespace gridlens {

WatchedFiles::WatchedFiles() {
    // An editor saves in several steps, and the file may be empty or missing between them.
    quiet_.setSingleShot(true);
    quiet_.setInterval(100);
    connect(&quiet_, &QTimer::timeout, this, &WatchedFiles::readAll);
    connect(&watcher_, &QFileSystemWatcher::fileChanged, this, [this] { quiet_.start(); });
    connect(&watcher_, &QFileSystemWatcher::directoryChanged, this, [this] {
        if (!quiet_.isActive()) { // a busy folder must not put the reading off for ever
            quiet_.start();
        }
    });
}

void WatchedFiles::watchOnly(const std::set<std::string>& paths) {
    if (std::erase_if(files_, [&](const auto& file) { return !paths.contains(file.first); }) > 0) {
        renewWatches();
    }
    for (const std::string& path : paths) {
        if (!files_.contains(path)) {
            read(path);
        }
    }
}

const WatchedFiles::File& WatchedFiles::read(const std::string& path) {
    File& file = files_[path];
    renewWatches(); // before reading, so that no change is missed
    try {
        if (const QFileInfo info(fromNativePath(path)); info.exists() && !info.isFile()) {
            // Reading a pipe could hold the window for ever.
            throw Error(ErrorKind::File, Message(GRIDLENS_TEXT("%1 is not an ordinary file."), path));
        }
        KernelText found = readKernelFile(path);
        file.text = std::move(found.text);
        file.lostBytes = found.lostBytes;
        file.problem.reset();
    } catch (const Error& error) {
        file.problem = error;
    }
    return file;
}

const WatchedFiles::File* WatchedFiles::find(const std::string& path) const {
    const auto found = files_.find(path);
    return found != files_.end() ? &found->second : nullptr;
}

void WatchedFiles::readAll() {
    for (const auto& [path, before] : std::map(files_)) { // a copy, since a receiver may change files_
        if (files_.contains(path)) {
            const File& now = read(path);
            if (now.text != before.text || now.problem.has_value() != before.problem.has_value()) {
                Q_EMIT changed(path, before.text);
            }
        }
    }
}

void WatchedFiles::renewWatches() {
    // Each file's folder is watched too: saving by renaming makes a new file, which the file's own watch
    // misses.
    QStringList wanted;
    for (const auto& file : files_) {
        const QFileInfo info(fromNativePath(file.first));
        wanted << info.absoluteFilePath() << info.absolutePath();
    }
    for (const QString& path : watcher_.files() + watcher_.directories()) {
        if (wanted.removeAll(path) == 0) {
            watcher_.removePath(path);
        }
    }
    for (const QString& path : wanted) {
        if (QFileInfo::exists(path)) {
            watcher_.addPath(path);
        }
    }
}

} // namespace gridlens
