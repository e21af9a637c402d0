#include "app/gui/window/actions.hpp"

#include "app/gui/window/menu_building.hpp"

#include <QMenuBar>

namespace gridlens {
Actions::Actions(QMenuBar* bar) {
    using Key = QKeySequence;
    QMenu* file = bar->addMenu(tr("&File"));
    open = addCommand(file, "open", tr("&Open…"), {Key::Open});
    recent = file->addMenu(tr("Open &recent"));
    recent->setObjectName("recent");
    QMenu* sample = file->addMenu(tr("Open sa&mple"));
    samples = groupCommands(bar, false,
                            {addCommand(sample, "sample:card", tr("Test &card")),
                             addCommand(sample, "sample:card:7918x5376", tr("Test card, &42 megapixels")),
                             addCommand(sample, "sample:noise", tr("&Noise")),
                             addCommand(sample, "sample:echo", tr("&Ultrasound scan lines"))});
    previousImage = addCommand(file, "previous-image", tr("&Previous image of the folder"), {Qt::Key_PageUp});
    nextImage = addCommand(file, "next-image", tr("&Next image of the folder"), {Qt::Key_PageDown});
    save = addCommand(file, "save", tr("&Save result…"), {Key::Save, Key("Ctrl+Shift+S")});
    QMenu* kept = file->addMenu(tr("Meta&data to save"));
    metadata = groupCommands(bar, true,
                             {addCommand(kept, "metadata-keep", tr("All but the &location")),
                              addCommand(kept, "metadata-all", tr("&All")),
                              addCommand(kept, "metadata-none", tr("&None"))});
    file->addSeparator();
    quit = addCommand(file, "quit", tr("&Quit"), {Key("Ctrl+Q"), Key("Ctrl+W")});

    QMenu* edit = bar->addMenu(tr("&Edit"));
    QMenu* view = bar->addMenu(tr("&View"));
    steps.emplace(edit, bar->addMenu(tr("&Steps")));
    copy = addCommand(edit, "copy", tr("&Copy result"), {Key::Copy});
    paste = addCommand(edit, "paste", tr("&Paste image"), {Key::Paste});

    workspaces = groupCommands(
        bar, true,
        {addCommand(view, "filter-workspace", tr("Filt&er"), {Key("Ctrl+Shift+F")}),
         addCommand(view, "measure-workspace", tr("&Measure", "workspace"), {Key("Ctrl+Shift+M")}),
         addCommand(view, "code-workspace", tr("&Code"), {Key("Ctrl+Shift+K")})});
    view->addSeparator();
    views = groupCommands(bar, true,
                          {addCommand(view, "result", tr("&Result"), {Key("Alt+1")}),
                           addCommand(view, "side-by-side", tr("&Side by side"), {Key("Alt+2")}),
                           addCommand(view, "wipe", tr("&Wipe"), {Key("Alt+3")}),
                           addCommand(view, "difference", tr("&Difference"), {Key("Alt+4")})});
    view->addSeparator();
    histogram = addCommand(view, "histogram", tr("Hi&stogram"));
    histogram->setCheckable(true);
    histogram->setChecked(true);
    grid = addCommand(view, "grid", tr("Work-group &grid"), {Key("F3")});
    stepThrough = addCommand(view, "step-through", tr("Step throug&h the groups"), {Key("F4")});
    trace = addCommand(view, "trace", tr("Trace the middle pi&xel"), {Key("Shift+F7")});
    view->addSeparator();
    zoomIn = addCommand(view, "zoom-in", tr("Zoom &in"), {Key::ZoomIn, Key("Ctrl+=")});
    zoomOut = addCommand(view, "zoom-out", tr("Zoom &out"), {Key::ZoomOut});
    zoomToFit = addCommand(view, "zoom-to-fit", tr("&Fit"), {Key("Ctrl+0")});
    actualSize = addCommand(view, "actual-size", tr("&Actual size"), {Key("Ctrl+1")});
    view->addSeparator();
    QMenu* theme = view->addMenu(tr("&Theme"));
    themes =
        groupCommands(bar, true,
                      {addCommand(theme, "system", tr("As the &desktop")),
                       addCommand(theme, "light", tr("&Light")), addCommand(theme, "dark", tr("Dar&k"))});
    QMenu* language = view->addMenu(tr("&Language"));
    languages = groupCommands(bar, true, {});
    for (const auto& [name, text] : {std::pair<QString, QString>{"system", tr("As the &system")},
                                     {"en", "English"},
                                     {"zh_CN", "简体中文（由模型翻译） – model-made translation"}}) {
        QAction* action = languages->addAction(addCommand(language, "language-" + name, text));
        action->setCheckable(true);
        action->setData(name);
    }
    present = addCommand(view, "present", tr("&Present"), {Key("F11")});
    for (QAction* action : {grid, stepThrough, present}) {
        action->setCheckable(true);
    }

    QMenu* measure = bar->addMenu(tr("&Measure"));
    runAgain = addCommand(measure, "run-again", tr("&Run again"), {Key("F5"), Key("Ctrl+R")});
    tune = addCommand(measure, "find-fastest", tr("&Find fastest"), {Key("Ctrl+F")});
    forgetWinners = addCommand(measure, "forget-fastest", tr("F&orget the fastest"));
    cancel = addCommand(measure, "cancel", tr("&Cancel"), {Key::Cancel});
    charts.emplace(measure, bar->addMenu(tr("&Charts")));
    measure->addSeparator();
    connect = addCommand(measure, "connect", tr("Another com&puter…"));
    disconnect = addCommand(measure, "disconnect", tr("Disconnect"));

    lessons = bar->addMenu(tr("&Lessons"));

    QMenu* helpMenu = bar->addMenu(tr("&Help"));
    manual = addCommand(helpMenu, "manual", tr("&Manual"), {Key("F1")});
    help = addCommand(helpMenu, "help", tr("Mouse and &keys"));
    about = addCommand(helpMenu, "about", tr("&About Gridlens"));
}

} // namespace gridlens
