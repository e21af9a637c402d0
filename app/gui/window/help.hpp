#pragma once

#include <QCoreApplication>

class QWidget;

namespace gridlens {

/// The dialogs of the Help menu.
struct Help {
    static void showKeys(QWidget* window);
    static void showAbout(QWidget* window);

    Q_DECLARE_TR_FUNCTIONS(Help)
};

} // namespace gridlens
