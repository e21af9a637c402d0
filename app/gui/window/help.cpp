#include "app/gui/window/help.hpp"

#include <QIcon>
#include <QMessageBox>

namespace gridlens {
namespace {

void showHelp(QWidget* window, const QString& title, const QString& html) {
    auto* box = new QMessageBox(QMessageBox::NoIcon, title, html, QMessageBox::Close, window);
    box->setAttribute(Qt::WA_DeleteOnClose);
    box->setIconPixmap(window->windowIcon().pixmap(64));
    box->open();
}

} // namespace

void Help::showKeys(QWidget* window) {
    showHelp(window, tr("Mouse and keys"),
             tr("<table cellpadding=3>"
                "<tr><td><b>Zoom</b><td>the wheel, a double click, or + and −"
                "<tr><td><b>Pan</b><td>drag, or the arrow keys"
                "<tr><td><b>Move the wipe</b><td>drag its handle, or Shift with ← and →"
                "<tr><td><b>Choose a work-group</b><td>click it in the grid, or Ctrl with an arrow key"
                "<tr><td><b>Go to a setting</b><td>Alt with D, P, O, K, W or T; or Tab"
                "<tr><td><b>In the steps</b><td>drag to reorder; Space switches one off; or right-click"
                "<tr><td><b>Open</b><td>drop images, pipelines or result files on the window, or paste them"
                "<tr><td><b>Other images of the folder</b><td>Page Up and Page Down"
                "<tr><td><b>In a chart</b><td>the arrow keys move; Enter or a click restores the settings"
                "<tr><td><b>On a bar</b><td>B for the baseline, P to pin, F2 to rename, Del; or right-click"
                "<tr><td><b>In a lesson</b><td>← and →, or Page Up and Page Down"
                "</table><p>The menus show the other shortcuts."));
}

void Help::showAbout(QWidget* window) {
    showHelp(
        window, tr("About Gridlens"),
        tr("<b>Gridlens %1</b><p>Filters images on an OpenCL device, and shows the picture and the device's "
           "time.<p>The Chinese translation was made by a language model, and no person has reviewed it.")
            .arg(GRIDLENS_VERSION));
}

} // namespace gridlens
