#pragma once

#include "app/common/latest_task.hpp"

#include <QFrame>

class QCheckBox;
class QLineEdit;
class QListWidget;
class QListWidgetItem;

namespace gridlens {

class Session;

/// The pop-up list from which a step is added: every operation by group, with a thumbnail of what it makes of
/// this picture. Typing narrows the list. It deletes itself when it closes.
class OperationPicker : public QFrame {
    Q_OBJECT

public:
    OperationPicker(Session& session, QWidget* parent);

    /// Opens the list with its corner at this point of the screen, or as near to it as the window allows.
    void showAt(QPoint corner);

protected:
    void keyPressEvent(QKeyEvent* event) override;

private:
    void listOperations();
    void makeThumbnails();
    void narrow(const QString& words);
    void take(const QListWidgetItem* entry);

    Session& session_;
    QLineEdit* search_;
    QListWidget* list_;
    QCheckBox* replace_;
    LatestTask painter_;
};

} // namespace gridlens
