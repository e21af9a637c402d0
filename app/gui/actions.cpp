#include "app/gui/actions.hpp"

#include <QMenuBar>

namespace gridlens {
namespace {

QAction* add(QMenu* menu, const QString& name, const QString& text,
             const QList<QKeySequence>& shortcuts = {}) {
    QAction* action = menu->addAction(text);
    action->setObjectName(name);
    action->setShortcuts(shortcuts);
    if (!shortcuts.isEmpty()) {
        action->setToolTip(
            QString("%1 (%2)").arg(action->toolTip(), shortcuts.front().toString(QKeySequence::NativeText)));
    }
    return action;
}

QActionGroup* group(QObject* parent, bool checkable, const QList<QAction*>& actions) {
    auto* result = new QActionGroup(parent);
    for (QAction* action : actions) {
        action->setCheckable(checkable);
        result->addAction(action);
    }
    return result;
}

} // namespace

Actions::Actions(QMenuBar* bar) {
    using Key = QKeySequence;
    QMenu* file = bar->addMenu(tr("&File"));
    open = add(file, "open", tr("&Open…"), {Key::Open});
    recent = file->addMenu(tr("Open &recent"));
    recent->setObjectName("recent");
    QMenu* sample = file->addMenu(tr("Open sa&mple"));
    samples = group(bar, false,
                    {add(sample, "sample:card", tr("Test &card")),
                     add(sample, "sample:card:7918x5376", tr("Test card, &42 megapixels")),
                     add(sample, "sample:noise", tr("&Noise")),
                     add(sample, "sample:echo", tr("&Ultrasound scan lines"))});
    save = add(file, "save", tr("&Save result…"), {Key::Save, Key("Ctrl+Shift+S")});
    file->addSeparator();
    quit = add(file, "quit", tr("&Quit"), {Key("Ctrl+Q"), Key("Ctrl+W")});

    QMenu* edit = bar->addMenu(tr("&Edit"));
    copy = add(edit, "copy", tr("&Copy result"), {Key::Copy});
    paste = add(edit, "paste", tr("&Paste image"), {Key::Paste});

    QMenu* view = bar->addMenu(tr("&View"));
    views = group(bar, true,
                  {add(view, "result", tr("&Result"), {Key("Alt+1")}),
                   add(view, "side-by-side", tr("&Side by side"), {Key("Alt+2")}),
                   add(view, "wipe", tr("&Wipe"), {Key("Alt+3")}),
                   add(view, "difference", tr("&Difference"), {Key("Alt+4")})});
    view->addSeparator();
    zoomIn = add(view, "zoom-in", tr("Zoom &in"), {Key::ZoomIn, Key("Ctrl+=")});
    zoomOut = add(view, "zoom-out", tr("Zoom &out"), {Key::ZoomOut});
    zoomToFit = add(view, "zoom-to-fit", tr("&Fit"), {Key("Ctrl+0")});
    actualSize = add(view, "actual-size", tr("&Actual size"), {Key("Ctrl+1")});
    view->addSeparator();
    QMenu* theme = view->addMenu(tr("&Theme"));
    themes = group(bar, true,
                   {add(theme, "system", tr("As the &desktop")), add(theme, "light", tr("&Light")),
                    add(theme, "dark", tr("Dar&k"))});
    fullScreen = add(view, "full-screen", tr("F&ull screen"), {Key("F11")});

    QMenu* measure = bar->addMenu(tr("&Measure"));
    runAgain = add(measure, "run-again", tr("&Run again"), {Key("F5"), Key("Ctrl+R")});
    findFastest = add(measure, "find-fastest", tr("&Find fastest"), {Key("Ctrl+F")});
    forgetFastest = add(measure, "forget-fastest", tr("F&orget the fastest"));
    cancel = add(measure, "cancel", tr("&Cancel"), {Key::Cancel});
    clearChart = add(measure, "clear-chart", tr("C&lear the chart"), {Key("Ctrl+L")});

    QMenu* helpMenu = bar->addMenu(tr("&Help"));
    help = add(helpMenu, "help", tr("&Mouse and keys"), {Key("F1")});
    about = add(helpMenu, "about", tr("&About Gridlens"));
}

} // namespace gridlens
