#include "app/gui/scripting/screenshot.hpp"

#include "app/io/save_bytes.hpp"
#include "gpu/base/error.hpp"

#include <QApplication>
#include <QBuffer>
#include <QLoggingCategory>
#include <QPainter>
#include <QSettings>
#include <QWidget>

namespace gridlens {

OffscreenSetup::OffscreenSetup(const QSize& screen) {
    if (!folder_.isValid()) {
        throw Error(ErrorKind::File, Message::verbatim("A screenshot needs a temporary folder: " +
                                                       folder_.errorString().toStdString()));
    }
    const QString file = folder_.filePath("screen.json");
    saveBytes(file, QString(R"({"windowFrameMargins": false, "screens": [{"width": %1, "height": %2}]})")
                        .arg(screen.width())
                        .arg(screen.height())
                        .toUtf8());
    qputenv("QT_QPA_PLATFORM", "offscreen:configfile=" + QFile::encodeName(file));
    qunsetenv("QT_QPA_PLATFORMTHEME");
    QGuiApplication::setDesktopSettingsAware(false);
    QCoreApplication::setAttribute(Qt::AA_DontUseNativeDialogs);
    // The offscreen platform warns of all that it lacks.
    QLoggingCategory::setFilterRules("default.warning=false");
    qputenv("XDG_CONFIG_HOME", QFile::encodeName(folder_.path()));
    QSettings::setPath(QSettings::IniFormat, QSettings::UserScope, folder_.path());
}

void saveScreenshot(QWidget& window, const QString& path) {
    QPixmap picture = window.grab();
    if (QWidget* dialog = QApplication::activeModalWidget()) {
        QRect place = dialog->rect();
        place.moveCenter(window.rect().center());
        QPainter painter(&picture);
        painter.fillRect(window.rect(), QColor(0, 0, 0, 90));
        painter.drawPixmap(place, dialog->grab());
    }
    QBuffer png;
    picture.save(&png, "PNG");
    saveBytes(path, png.data());
}

} // namespace gridlens
