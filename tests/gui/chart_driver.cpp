#include "tests/gui/chart_driver.hpp"

#include <QMenu>
#include <QMimeData>

namespace gridlens::check {

QStringList ChartDriver::itemsOf(const QString& page) const {
    QStringList ids;
    for (const Scene::Item& item : chart(page)->scene().items) {
        ids << item.id;
    }
    return chart(page)->isVisible() ? ids : QStringList();
}

QString ChartDriver::tooltip(const QString& page, const QString& item) const {
    const Scene::Item* found = chart(page)->scene().find(item);
    return found != nullptr ? found->tooltip : "(no such item)";
}

void ChartDriver::clickItem(const QString& page, const QString& item) const {
    QVERIFY2(itemsOf(page).contains(item), qPrintable(item));
    chart(page)->showItem(item);
    QTest::mouseClick(chart(page)->viewport(), Qt::LeftButton, {}, chart(page)->itemRect(item).center());
}

void ChartDriver::pressOn(const QString& page, const QString& item, Qt::Key key) {
    chart(page)->setFocus();
    chart(page)->showItem(item);
    press(key);
}

void ChartDriver::useMenu(const QString& page, const QString& item, const QString& entry) const {
    chart(page)->showItem(item);
    const QPoint place = chart(page)->itemRect(item).center();
    QContextMenuEvent event(QContextMenuEvent::Mouse, place, chart(page)->viewport()->mapToGlobal(place));
    QApplication::sendEvent(chart(page)->viewport(), &event);
    auto* menu = qobject_cast<QMenu*>(QApplication::activePopupWidget());
    QVERIFY(menu != nullptr);
    const QList<QAction*> actions = menu->actions();
    const auto found = std::ranges::find_if(
        actions, [&](const QAction* action) { return action->text().remove('&').startsWith(entry); });
    QVERIFY2(found != actions.end() && (*found)->isEnabled(), qPrintable(entry));
    QTest::mouseClick(menu, Qt::LeftButton, {}, menu->actionGeometry(*found).center());
}

void ChartDriver::dropFiles(const QStringList& paths) {
    QList<QUrl> urls;
    for (const QString& path : paths) {
        urls << QUrl::fromLocalFile(path);
    }
    QMimeData data;
    data.setUrls(urls);
    drop(data);
}

} // namespace gridlens::check
