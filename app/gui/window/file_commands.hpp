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

/// Opens, saves, copies and pastes images: dialogs, recent files, the clipboard and drops. Errors, and notes
/// on lost data, appear in `notice`.
class FileCommands : public QObject {
    Q_OBJECT

public:
    FileCommands(Session& session, Preferences& preferences, NoticeBar* notice, QMenu* recent);

    /// Opens an image file, a sample image, a pipeline, a lesson, an exercise, a result file or a kernel.
    void open(const QString& name);
    /// Opens each of `names`. Result files are added together, so that the charts are laid out once.
    void openAll(const QStringList& names);
    /// Whether open() takes `name` for an image file or a sample image.
    static bool isImageName(const QString& name);
    /// Opens a kernel file in place of the selected step.
    void openKernel(const QString& path);
    /// A file dialog that starts in the folder of the latest image, and deletes itself when closed.
    QFileDialog* makeDialog(const QString& title) const;
    /// Asks where to save, and calls `save` with the path. The first of `types` is the default.
    void askForName(const QString& title, const std::vector<FileType>& types, const QString& stem,
                    const std::function<void(const QString&)>& save) const;
    void askToOpen() const;
    /// Asks for an image file for the selected step's parameter `key`.
    void askForStepImage(const std::string& key);
    /// Opens the image that comes `distance` places after this one in its folder, in the order of their
    /// names.
    void openNeighbour(int distance);
    void askToSave();
    void save(const QString& path);
    /// Copies the result to the clipboard; of a stack, only `slice`.
    void copy(int slice);
    void paste();

    static bool canOpen(const QMimeData& data);
    void openData(const QMimeData& data, const QString& name);

Q_SIGNALS:
    void announced(const QString& text);

private:
    /// Calls `use` with the result once it is ready. Reports the error `otherwise` if the run does not
    /// finish.
    void withResult(const QString& otherwise, const std::function<void(const SharedPicture&)>& use);
    /// Makes and opens a dialog that picks an image file.
    QFileDialog* makeImageDialog(const QString& title) const;
    void showNotes(const QStringList& notes);
    void askAboutLoss(const QString& message, const std::function<void()>& allow);
    void refreshRecent();

    Session& session_;
    Preferences& preferences_;
    NoticeBar* notice_;
    QMenu* recent_;
    QString neighbour_; ///< the image that openNeighbour() asked for last, until another opens
};

} // namespace gridlens
