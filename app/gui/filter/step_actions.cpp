#include "app/gui/filter/step_actions.hpp"

#include "app/common/qt_text.hpp"
#include "app/gui/window/menu_building.hpp"
#include "gpu/operations/catalog.hpp"

namespace gridlens {

StepActions::StepActions(QMenu* edit, QMenu* steps) {
    using Key = QKeySequence;
    undo = addCommand(edit, "undo", tr("&Undo"), {Key("Ctrl+Z")});
    redo = addCommand(edit, "redo", tr("&Redo"), {Key("Ctrl+Shift+Z"), Key("Ctrl+Y")});
    edit->addSeparator();

    pick = addCommand(steps, "add-step", tr("&Add step…"), {Key("Ctrl+Shift+A")});
    pick->setIconText(tr("+ Add step"));
    add = steps->addMenu(tr("Add &by name"));
    add->setToolTipsVisible(true);
    for (const Operation& operation : catalog()) {
        QAction* action = addCommand(add, toQString("add-" + operation.name), toQString(operation.title));
        action->setData(toQString(operation.name));
        action->setToolTip(toQString(operation.summary));
    }
    duplicate = addCommand(steps, "duplicate-step", tr("&Duplicate step"), {Key("Ctrl+J")});
    enabled = addCommand(steps, "step-enabled", tr("Step is switched o&n"), {Key("Ctrl+U")});
    moveUp = addCommand(steps, "move-step-up", tr("Move step &up"), {Key("Ctrl+Up")});
    moveDown = addCommand(steps, "move-step-down", tr("Move step do&wn"), {Key("Ctrl+Down")});
    remove = addCommand(steps, "remove-step", tr("&Remove step"), {Key("Ctrl+Del")});
    steps->addSeparator();
    showLast = addCommand(steps, "show-last-step", tr("Always show the &last step's picture"));
    roundTrips = addCommand(steps, "step-round-trips", tr("Round &trip after each step"));
    fuse = addCommand(steps, "fuse-steps", tr("Fuse steps into one &kernel"));
    for (QAction* action : {enabled, showLast, roundTrips, fuse}) {
        action->setCheckable(true);
    }
    steps->addSeparator();
    fresh = addCommand(steps, "new-pipeline", tr("N&ew pipeline"), {Key("Ctrl+N")});
    open = addCommand(steps, "open-pipeline", tr("&Open pipeline…"), {Key("Ctrl+Alt+O")});
    save = addCommand(steps, "save-pipeline", tr("&Save pipeline"), {Key("Ctrl+Alt+S")});
    saveAs = addCommand(steps, "save-pipeline-as", tr("Save &pipeline as…"));
    steps->addSeparator();
    batch = addCommand(steps, "batch", tr("Run on a &folder…"), {Key("Ctrl+B")});
}

} // namespace gridlens
