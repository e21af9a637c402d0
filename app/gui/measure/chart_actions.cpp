#include "app/gui/measure/chart_actions.hpp"

#include "app/gui/window/menu_building.hpp"

namespace gridlens {
namespace {

/// Gives `action` a short text for its button, and a tooltip of `explanation` and its shortcut.
QAction* explained(QAction* action, const QString& button, const QString& explanation) {
    action->setIconText(button);
    const QKeySequence keys = action->shortcut();
    action->setToolTip(keys.isEmpty()
                           ? explanation
                           : QString("%1 (%2)").arg(explanation, keys.toString(QKeySequence::NativeText)));
    return action;
}

} // namespace

ChartActions::ChartActions(QMenu* measure, QMenu* charts) {
    using Key = QKeySequence;
    measure->addSeparator();
    allKernels = explained(addCommand(measure, "all-kernels", tr("All &kernels"), {Key("Ctrl+K")}),
                           tr("All kernels"), tr("Measure every kernel of this operation, in turns"));
    allTransfers = explained(addCommand(measure, "all-transfers", tr("All &transfer modes"), {Key("Ctrl+T")}),
                             tr("All transfer modes"), tr("Measure the round trip in each mode"));
    fusion =
        explained(addCommand(measure, "compare-fusion", tr("Fused a&gainst unfused")),
                  tr("Fused against unfused"), tr("Measure the steps with and without fusion, in turns"));
    allDevices =
        explained(addCommand(measure, "all-devices", tr("All &devices"), {Key("Ctrl+D")}), tr("All devices"),
                  tr("Measure these settings on every device, and plain C++ on the host"));
    sweep = explained(addCommand(measure, "sweep", tr("Sweep the &work-group sizes"), {Key("Ctrl+G")}),
                      tr("Sweep"), tr("Measure this kernel in every work-group size"));
    curve = explained(addCommand(measure, "curve", tr("Time against a &value"), {Key("Ctrl+Shift+G")}),
                      tr("Measure the curve"),
                      tr("Measure this step with many values of one number, such as its radius"));
    imageSizes = explained(addCommand(measure, "image-sizes", tr("&Image sizes"), {Key("Ctrl+I")}),
                           tr("Measure sizes"), tr("Measure these settings on images from tiny to large"));
    roundTrip = explained(addCommand(measure, "record-round-trip", tr("A whole ro&und trip")),
                          tr("Record a round trip"),
                          tr("Measure these settings with the upload, even if the device holds the image"));
    deviceSpeeds =
        explained(addCommand(measure, "device-speeds", tr("The device's &speeds")), tr("Measure speeds"),
                  tr("Measure a copy, an upload, a download and an empty launch"));
    measure->addSeparator();
    coldCache = explained(addCommand(measure, "cold-cache", tr("Cold c&ache")), tr("Cold cache"),
                          tr("Push the image out of the device's caches before each timed run"));
    coldCache->setCheckable(true);

    tabs = groupCommands(charts, true,
                         {addCommand(charts, "compare-tab", tr("&Compare"), {Key("Alt+5")}),
                          explained(addCommand(charts, "sweep-tab", tr("&Work-group sweep"), {Key("Alt+6")}),
                                    tr("Sweep"), tr("Work-group sweep")),
                          addCommand(charts, "curve-tab", tr("C&urve")),
                          addCommand(charts, "size-tab", tr("&Image size"), {Key("Alt+7")}),
                          addCommand(charts, "timeline-tab", tr("&Timeline"), {Key("Alt+8")}),
                          addCommand(charts, "samples-tab", tr("&Samples"), {Key("Alt+9")}),
                          explained(addCommand(charts, "source-tab", tr("&Kernel source"), {Key("F7")}),
                                    tr("Source"), tr("Kernel source")),
                          explained(addCommand(charts, "memory-tab", tr("&Memory access"), {Key("F6")}),
                                    tr("Memory"), tr("Memory access")),
                          addCommand(charts, "calls-tab", tr("Host c&alls"), {Key("F8")}),
                          addCommand(charts, "device-tab", tr("&Device"), {Key("Alt+0")}),
                          explained(addCommand(charts, "info-tab", tr("Image in&fo"), {Key("F12")}),
                                    tr("Info"), tr("What the file says of the image"))});
    source = charts->findChild<QAction*>("source-tab");
    info = tabs->actions().back();
    enlarge = explained(addCommand(charts, "enlarge", tr("&Enlarge the chart"), {Key("Ctrl+E")}),
                        tr("Enlarge"), tr("Give the chart the whole window"));
    enlarge->setCheckable(true);
    clear = explained(addCommand(charts, "clear-chart", tr("C&lear the runs"), {Key("Ctrl+L")}), tr("Clear"),
                      tr("Remove every run that is not pinned"));
    charts->addSeparator();
    openResults = addCommand(charts, "open-results", tr("&Open result files…"), {Key("Ctrl+Shift+O")});
    showRecorded = addCommand(charts, "show-recorded", tr("Show results recorded on an &H100"));
    removeImported = addCommand(charts, "remove-imported", tr("&Remove results from files"));
    charts->addSeparator();

    share = charts->addMenu(tr("E&xport"));
    keepMnemonicOffButtons(share->menuAction());
    saveChart = addCommand(share, "save-chart", tr("This chart as a slide: PNG, SVG or &PDF…"));
    saveCsv = addCommand(share, "save-csv", tr("Its data as &CSV…"));
    saveTrace = addCommand(share, "save-trace", tr("Its commands as a Perfetto &trace…"));
    saveResults = addCommand(share, "save-results", tr("All results as a &result file…"));
    share->addSeparator();
    copyChart = addCommand(share, "copy-chart", tr("Copy this c&hart"), {Key("Ctrl+Shift+C")});
    copyCommand = addCommand(share, "copy-command", tr("Copy as co&mmand"));
}

} // namespace gridlens
