#pragma once

#include "app/gui/filter/step_actions.hpp"
#include "app/gui/measure/chart_actions.hpp"

#include <optional>

class QMenuBar;

namespace gridlens {

/// Every action of the window with its shortcut, arranged in the menu bar. Other classes connect them.
struct Actions {
    explicit Actions(QMenuBar* bar);

    QAction* open;
    QMenu* recent;
    QActionGroup* samples; ///< each action's object name is a sample image's name
    QAction* previousImage;
    QAction* nextImage;
    QAction* save;
    QAction* quit;
    QAction* copy;
    QAction* paste;
    QActionGroup* metadata;   ///< in the order of Metadata
    QActionGroup* views;      ///< in the order of ImageView::Mode; object names are Preferences::view values
    QActionGroup* workspaces; ///< in the order of Workspace
    QAction* grid;
    QAction* histogram;
    QAction* stepThrough;
    QAction* trace;
    QAction* zoomIn;
    QAction* zoomOut;
    QAction* zoomToFit;
    QAction* actualSize;
    QActionGroup* themes;    ///< each action's object name is a value of Preferences::theme
    QActionGroup* languages; ///< each action's data is a value of Preferences::language
    QAction* present;
    QAction* connect;
    QAction* disconnect;
    QAction* runAgain;
    QAction* tune;
    QAction* forgetWinners;
    QAction* cancel;
    std::optional<StepActions> steps;
    std::optional<ChartActions> charts;
    QMenu* lessons;
    QAction* manual;
    QAction* help;
    QAction* about;

    Q_DECLARE_TR_FUNCTIONS(Actions)
};

} // namespace gridlens
