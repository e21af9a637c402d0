#pragma once

#include <QSize>
#include <QTemporaryDir>

class QWidget;

namespace gridlens {

/// Gives the program a screen in memory and temporary settings, so that a screenshot is the same anywhere and
/// leaves no trace. It must be made before the QApplication, and outlive it.
class OffscreenSetup {
public:
    explicit OffscreenSetup(const QSize& screen);

private:
    QTemporaryDir folder_;
};

/// Saves the window as PNG, with any open dialog on top. Throws a file error.
void saveScreenshot(QWidget& window, const QString& path);

} // namespace gridlens
