#pragma once

#include "app/gui/filter/step_actions.hpp"
#include "app/gui/measure/chart_actions.hpp"

#include <optional>
class QMenuBar;

namespace gridlens {

/// Every command of the window with its shortcut, arranged in the menu bar. None is connected yet.
struct Actions {
    explicit Actions(QMenuBar* bar);

    QAction* open;
    QMenu* recent;
    QActionGroup* samples; ///< each is named after its sample
    QAction* save;
    QAction* quit;
    QAction* copy;
    QAction* paste;
    QActionGroup* metadata; ///< in the order of Metadata
    QActionGroup* views;    ///< in the order of ImageView::Mode; each has its name in the settings
    QAction* grid;
    QAction* stepThrough;
    QAction* zoomIn;
    QAction* zoomOut;
    QAction* zoomToFit;
    QAction* actualSize;
    QActionGroup* themes;    ///< each has its name in the settings
    QActionGroup* languages; ///< each has its name in the settings as its data
    QAction* present;
    QAction* runAgain;
    QAction* tune;
    QAction* forgetWinners;
    QAction* cancel;
    std::optional<StepActions> steps;
    std::optional<ChartActions> charts;
    QMenu* lessons;
    QAction* help;
    QAction* about;

    Q_DECLARE_TR_FUNCTIONS(Actions)
};

} // namespace gridlens
