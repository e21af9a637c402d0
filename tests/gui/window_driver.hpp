#pragma once

#include "app/gui/window/main_window.hpp"
#include "app/widgets/image/image_view.hpp"
#include "tests/support/engine_checks.hpp"

#include <QTemporaryDir>

namespace gridlens::check {

/// Settings of its own, and a folder for files.
struct Home : QTemporaryDir {
    Home();

    /// Saves an image here, and returns its path.
    QString put(const QString& name, const HostImage& image, const QByteArray& profile = {}) const;
};

/// Works the real window as a user would, and reads what it shows.
class WindowDriver {
public:
    explicit WindowDriver(const QString& image = {});

    MainWindow& window() { return window_; }
    Session& session() { return window_.session(); }
    ImageView* view() const { return window_.findChild<ImageView*>(); }

    template <typename Widget = QWidget>
    Widget* find(const QString& name) const {
        auto* widget = window_.findChild<Widget*>(name);
        if (widget == nullptr) {
            qFatal("The window has no %s", qPrintable(name));
        }
        return widget;
    }

    /// Waits until nothing is running or being drawn.
    bool settle();
    static bool waitFor(const std::function<bool()>& condition);

    /// Opens a combo box's list, and clicks the entry that starts with `text`.
    void choose(const QString& box, const QString& text) const;
    void click(const QString& button) const;
    void type(const QString& field, const QString& text) const;
    void press(const QKeySequence& keys);
    /// Fills in the file dialog that a command has opened.
    void answerDialog(const QString& path);
    void drop(const QMimeData& data);

    /// Of a label, or of a notice; empty while it is hidden.
    QString text(const QString& name) const;
    /// The texts of the visible labels that do not fit their space.
    QStringList clippedLabels() const;
    /// Whether the screen has exactly this rgb8 image on that side, at the current zoom of 100% or more.
    bool shows(ImageView::Side side, const HostImage& image);

private:
    MainWindow window_;
};

} // namespace gridlens::check
