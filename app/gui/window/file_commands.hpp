#pragma once

#include "app/common/picture.hpp"
#include "app/io/images/image_file.hpp"
#include "app/widgets/forms/notice_bar.hpp"

class QFileDialog;
class QMenu;
class QMimeData;

namespace gridlens {

struct Preferences;
class Session;

/// The ways in and out for images: dialogs, recent files, the clipboard and drops. What goes wrong, or is
/// lost on the way, appears in `notice`.
class FileCommands : public QObject {
    Q_OBJECT

public:
    FileCommands(Session& session, Preferences& preferences, NoticeBar* notice, QMenu* recent);

    /// An image, a sample, a pipeline, a lesson, a result file or a kernel.
    void open(const QString& name);
    /// Result files are added together, so that the charts are laid out once.
    void openAll(const QStringList& names);
    /// Whether open() takes it for an image or a sample.
    static bool isImageName(const QString& name);
    /// In the place of the selected step.
    void openKernel(const QString& path);
    /// In the folder of the latest image. It deletes itself when closed.
    QFileDialog* makeDialog(const QString& title) const;
    /// Asks where to save. The first of `types` is on offer.
    void askForName(const QString& title, const std::vector<FileType>& types, const QString& stem,
                    const std::function<void(const QString&)>& save) const;
    void askToOpen() const;
    /// For this value of the selected step.
    void askForStepImage(const std::string& key);
    void askToSave();
    void save(const QString& path);
    /// Of a stack, only `slice`.
    void copy(int slice);
    void paste();

    static bool canOpen(const QMimeData& data);
    void openData(const QMimeData& data, const QString& name);

Q_SIGNALS:
    void announced(const QString& text);

private:
    /// Calls `use` with the result once it is there, and says `otherwise` if it never is.
    void withResult(const QString& otherwise, const std::function<void(const SharedPicture&)>& use);
    /// It is open already.
    QFileDialog* makeImageDialog(const QString& title) const;
    void showNotes(const QStringList& notes);
    void askAboutLoss(const QString& message, const std::function<void()>& allow);
    void refreshRecent();

    Session& session_;
    Preferences& preferences_;
    NoticeBar* notice_;
    QMenu* recent_;
};

} // namespace gridlens
