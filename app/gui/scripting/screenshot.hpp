#pragma once

#include <QSize>
#include <QTemporaryDir>

class QWidget;

namespace gridlens {

/// Gives the program a screen in memory, and settings of its own, so that a picture is the same anywhere and
/// leaves no trace. It must be made before the application, and outlive it.
class OffscreenSetup {
public:
    explicit OffscreenSetup(const QSize& screen);

private:
    QTemporaryDir folder_;
};

/// As PNG. An open dialog lies on top. Throws a file error.
void saveScreenshot(QWidget& window, const QString& path);

} // namespace gridlens
