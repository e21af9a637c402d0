#pragma once

#include <QFrame>

class QComboBox;
class QMenuBar;
class QPushButton;

namespace gridlens {

struct Actions;
class Session;

/// The bar with Open and Save, the device, the workspaces, the lessons and Present.
class TopBar : public QFrame {
    Q_OBJECT

public:
    TopBar(Session& session, const Actions& actions);

    /// Hides the bar, and puts the workspaces, the device and Present into the corner of the menu bar.
    void foldInto(QMenuBar& menus);

Q_SIGNALS:
    void devicePicked(int index);
    void adviceWanted();
    void hostWanted();

private:
    void refresh();
    void showLink();

    Session& session_;
    QComboBox* devices_;
    QWidget* workspaces_;
    QWidget* present_ = nullptr;
    QPushButton* noGpu_;
    QPushButton* link_;
};

} // namespace gridlens
