#pragma once

#include <QFrame>

class QComboBox;
class QMenuBar;
class QPushButton;

namespace gridlens {

struct Actions;
class Session;

/// The bar below the menus: Open, Save, the device picker and the view buttons.
class TopBar : public QFrame {
    Q_OBJECT

public:
    TopBar(Session& session, const Actions& actions);

    /// Hides the bar, and moves its device picker and Present button into the corner of the menu bar.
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
