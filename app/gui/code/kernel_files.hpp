#pragma once

#include <QCoreApplication>

#include <functional>

namespace gridlens {

class FileCommands;
class Session;

/// The dialogs for the selected step's kernel.
class KernelFiles {
    Q_DECLARE_TR_FUNCTIONS(KernelFiles)

public:
    KernelFiles(Session& session, FileCommands& files) : session_(session), files_(files) {}

    static bool isKernelName(const QString& name) { return name.endsWith(".cl", Qt::CaseInsensitive); }

    void askToOpen() const;
    /// Asks for a name unless the kernel has a file that holds nothing unseen. `then` follows a success.
    void save(const std::function<void()>& then = {}) const;
    void askToSave(const std::function<void()>& then = {}) const;

private:
    void write(const QString& path, const std::function<void()>& then) const;

    Session& session_;
    FileCommands& files_;
};

} // namespace gridlens
