#pragma once

#include <QActionGroup>
#include <QCoreApplication>

class QMenu;

namespace gridlens {

/// The menu actions for measurements and charts, with their shortcuts. Other classes connect them.
struct ChartActions {
    /// Adds to the end of `measure`, and fills `charts`.
    ChartActions(QMenu* measure, QMenu* charts);

    QAction* allKernels;
    QAction* allTransfers;
    QAction* fusion;
    QAction* allDevices;
    QAction* sweep;
    QAction* curve;
    QAction* imageSizes;
    QAction* roundTrip;
    QAction* deviceSpeeds;
    QAction* coldCache;

    QActionGroup* tabs; ///< in the order of the pages
    QAction* source;    ///< one of the tabs
    QAction* info;      ///< the last of the tabs
    QAction* enlarge;
    QAction* clear;
    QAction* openResults;
    QAction* showRecorded;
    QAction* removeImported;

    QMenu* share;
    QAction* saveChart;
    QAction* copyChart;
    QAction* saveCsv;
    QAction* saveResults;
    QAction* saveTrace;
    QAction* copyCommand;

    Q_DECLARE_TR_FUNCTIONS(ChartActions)
};

} // namespace gridlens
