#pragma once

#include <QCoreApplication>

#include <functional>

namespace gridlens {

class FileCommands;
class Session;

/// Opens and saves the selected step's kernel file, with the dialogs for that.
class KernelFiles {
    Q_DECLARE_TR_FUNCTIONS(KernelFiles)

public:
    KernelFiles(Session& session, FileCommands& files) : session_(session), files_(files) {}

    static bool isKernelName(const QString& name) {
        return name.endsWith(".cl", Qt::CaseInsensitive) || name.endsWith(".cu", Qt::CaseInsensitive);
    }

    void askToOpen() const;
    /// Saves the kernel, and asks for a name unless UserKernels::maySaveInPlace(). Calls `then` on success.
    void save(const std::function<void()>& then = {}) const;
    void askToSave(const std::function<void()>& then = {}) const;

private:
    void write(const QString& path, const std::function<void()>& then) const;

    Session& session_;
    FileCommands& files_;
};

} // namespace gridlens
