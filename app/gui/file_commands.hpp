#pragma once

#include "app/common/picture.hpp"
#include "app/widgets/notice_bar.hpp"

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

    void open(const QString& name);
    void askToOpen();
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
    QFileDialog* makeDialog(const QString& title) const;
    /// Calls `use` with the result once it is there, and says `otherwise` if it never is.
    void withResult(const QString& otherwise, const std::function<void(const SharedPicture&)>& use);
    void showNotes(const QStringList& notes);
    void refreshRecent();

    Session& session_;
    Preferences& preferences_;
    NoticeBar* notice_;
    QMenu* recent_;
};

} // namespace gridlens
