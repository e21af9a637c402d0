#include "tests/gui/window_driver.hpp"

#include "app/io/images/image_file.hpp"
#include "app/widgets/forms/notice_bar.hpp"

#include <QAbstractItemView>
#include <QComboBox>
#include <QFileDialog>
#include <QLabel>
#include <QLineEdit>
#include <QSettings>

namespace gridlens::check {

Home::Home() {
    QSettings::setPath(QSettings::IniFormat, QSettings::UserScope, path());
    qputenv("XDG_CONFIG_HOME", QFile::encodeName(path()));
    QApplication::setAttribute(Qt::AA_DontUseNativeDialogs);
}

QString Home::put(const QString& name, const HostImage& image, const QByteArray& profile) const {
    const QString file = path() + "/" + name;
    writeImageFile(file, image, {.iccProfile = profile});
    return file;
}

WindowDriver::WindowDriver(const QString& image) : window_(image) {
    window_.resize(1280, 720);
    window_.show();
    window_.activateWindow();
    if (!QTest::qWaitForWindowActive(&window_)) {
        qFatal("The window did not open");
    }
}

bool WindowDriver::waitFor(const std::function<bool()>& condition) {
    return QTest::qWaitFor(condition, 120'000);
}

bool WindowDriver::settle() {
    return waitFor([this] { return session().activity().text.isEmpty() && !view()->isBusy(); });
}

void WindowDriver::choose(const QString& box, const QString& text) const {
    auto* combo = find<QComboBox>(box);
    const int row = combo->findText(text, box == "device" ? Qt::MatchContains : Qt::MatchStartsWith);
    QVERIFY2(row >= 0, qPrintable(text));
    combo->showPopup();
    QAbstractItemView* list = combo->view();
    list->scrollTo(list->model()->index(row, 0));
    const QPoint entry = list->visualRect(list->model()->index(row, 0)).center();
    QTest::mouseClick(list->viewport(), Qt::LeftButton, {}, entry);
    combo->hidePopup();
}

void WindowDriver::click(const QString& button) const {
    QVERIFY2(find(button)->isVisible(), qPrintable(button));
    QTest::mouseClick(find(button), Qt::LeftButton, {},
                      {std::min(8, find(button)->width() / 2), find(button)->height() / 2});
}

void WindowDriver::type(const QString& field, const QString& text) const {
    QWidget* widget = find(field);
    QTest::keyClick(widget, Qt::Key_A, Qt::ControlModifier);
    QTest::keyClicks(widget, text);
    QTest::keyClick(widget, Qt::Key_Return);
}

void WindowDriver::press(const QKeySequence& keys) {
    // Without a window manager, a closed list keeps the focus; and qWaitForWindowActive takes it for the
    // window.
    QCoreApplication::processEvents();
    window_.activateWindow();
    QVERIFY(waitFor([this] { return QApplication::activeWindow() == &window_; }));
    QTest::keySequence(window_.windowHandle(), keys);
}

void WindowDriver::answerDialog(const QString& path) {
    auto* dialog = qobject_cast<QFileDialog*>(QApplication::activeModalWidget());
    QVERIFY(dialog != nullptr);
    auto* name = dialog->findChild<QLineEdit*>("fileNameEdit");
    name->setText(path);
    QTest::keyClick(name, Qt::Key_Return);
    QVERIFY(!dialog->isVisible());
    window_.activateWindow();
}

void WindowDriver::drop(const QMimeData& data) {
    const QPoint place = window_.rect().center();
    QDragEnterEvent enter(place, Qt::CopyAction | Qt::MoveAction, &data, Qt::LeftButton, {});
    QApplication::sendEvent(window_.windowHandle(), &enter);
    QVERIFY(enter.isAccepted());
    QDropEvent release(place, Qt::CopyAction | Qt::MoveAction, &data, Qt::LeftButton, {});
    QApplication::sendEvent(window_.windowHandle(), &release);
    QCOMPARE(release.dropAction(), Qt::CopyAction);
}

QString WindowDriver::text(const QString& name) const {
    const QWidget* widget = find(name);
    if (!widget->isVisible()) {
        return "";
    }
    const auto* notice = qobject_cast<const NoticeBar*>(widget);
    return notice != nullptr ? notice->text() : find<QLabel>(name)->text();
}

QStringList WindowDriver::clippedLabels() const {
    // A new text reaches the window's layout one widget at a time.
    for (int depth = 0; depth < 10; ++depth) {
        QCoreApplication::sendPostedEvents(nullptr, QEvent::LayoutRequest);
    }
    QStringList clipped;
    for (const QLabel* label : window_.findChildren<QLabel*>()) {
        const bool fits = label->wordWrap() ? label->heightForWidth(label->width()) <= label->height()
                                            : label->sizeHint().width() <= label->width();
        if (label->isVisible() && !label->text().isEmpty() &&
            (!fits || label->visibleRegion() != label->rect())) {
            clipped << label->text();
        }
    }
    return clipped;
}

bool WindowDriver::shows(ImageView::Side side, const HostImage& image) {
    if (side == ImageView::Input) {
        find<QAction>("side-by-side")->trigger();
    }
    clippedLabels(); // which lets the layouts settle
    if (!settle()) {
        return false;
    }
    const QImage screen = view()->grab().toImage();
    for (int y = 0; y < image.shape().height; ++y) {
        const auto* rgb = image.row<std::uint8_t>(y);
        for (int x = 0; x < image.shape().width; ++x, rgb += 3) {
            const QPointF point = view()->positionOf(side, {x, y}) * view()->devicePixelRatioF();
            if (screen.pixel(static_cast<int>(point.x()), static_cast<int>(point.y())) !=
                qRgb(rgb[0], rgb[1], rgb[2])) {
                return false;
            }
        }
    }
    return true;
}

} // namespace gridlens::check
