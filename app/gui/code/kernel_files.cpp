#include "app/gui/code/kernel_files.hpp"

#include "app/gui/window/file_commands.hpp"
#include "app/io/native_path.hpp"
#include "app/io/save_bytes.hpp"
#include "app/session/session.hpp"

#include <QFileDialog>

namespace gridlens {

void KernelFiles::askToOpen() const {
    QFileDialog* dialog = files_.makeDialog(tr("Open a kernel"));
    dialog->setFileMode(QFileDialog::ExistingFile);
    dialog->setNameFilters({tr("OpenCL C and CUDA C (*.cl *.CL *.cu *.CU)"), tr("All files (*)")});
    QObject::connect(dialog, &QFileDialog::fileSelected, &files_, &FileCommands::openKernel);
    dialog->open();
}

void KernelFiles::save(const std::function<void()>& then) const {
    if (session_.kernels().maySaveInPlace(session_.step())) {
        write(fromNativePath(UserKernels::pathOf(session_.step())), then);
    } else {
        askToSave(then);
    }
}

void KernelFiles::askToSave(const std::function<void()>& then) const {
    const QFileInfo file(fromNativePath(UserKernels::pathOf(session_.step())));
    const QString stem = QFileInfo(fromNativePath(UserKernels::nameOf(session_.step()))).completeBaseName() +
                         (session_.kernels().lostBytes(session_.step()) ? "-utf8" : "");
    files_.askForName(tr("Save the kernel"), {{tr("OpenCL C or CUDA C"), {"cl", "cu"}}},
                      file.isAbsolute() ? file.dir().filePath(stem) : stem,
                      [*this, then](const QString& path) { write(path, then); });
}

void KernelFiles::write(const QString& path, const std::function<void()>& then) const {
    UserKernels* kernels = &session_.kernels();
    const Step step = session_.step();
    if (kernels->lostBytes(step) && QFileInfo(path) == QFileInfo(fromNativePath(UserKernels::pathOf(step)))) {
        Q_EMIT session_.files().writeFailed(tr("%1 was not saved over, because that would destroy its "
                                               "letters that are not UTF-8. Choose another name.")
                                                .arg(QFileInfo(path).fileName()));
        return;
    }
    const std::string text = kernels->typedTextOf(step);
    session_.files().write(
        path, [path, text] { saveBytes(path, QByteArray::fromStdString(text)); },
        [=] {
            kernels->markSaved(step, text, toNativePath(path));
            if (then) {
                then();
            }
        });
}

} // namespace gridlens
