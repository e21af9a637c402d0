#pragma once

#include <QFrame>

class QComboBox;
class QMenuBar;
class QPushButton;

namespace gridlens {

struct Actions;
class Session;

/// Open and save, the device, and the views.
class TopBar : public QFrame {
    Q_OBJECT

public:
    TopBar(Session& session, const Actions& actions);

    /// Hides the bar, and puts its device and its Present button into the corner of the menus.
    void foldInto(QMenuBar& menus);

Q_SIGNALS:
    void devicePicked(int index);
    void adviceWanted();

private:
    void refresh();

    Session& session_;
    QComboBox* devices_;
    QPushButton* noGpu_;
};

} // namespace gridlens
