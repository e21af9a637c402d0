#pragma once

#include "app/widgets/forms/step_list.hpp"

namespace gridlens {

class Session;
struct StepActions;

/// The list of steps with their times, and the commands that change it.
class StepsPanel : public QFrame {
    Q_OBJECT

public:
    /// `controls` are those of the selected step.
    StepsPanel(Session& session, const StepActions& actions, QWidget* controls);

private:
    void layOut();
    void connectEditing();
    void refreshActions();
    void refreshList();
    /// Puts a step's time into `row`. `index` counts only the steps that are switched on.
    void addTime(StepList::Row& row, std::size_t index) const;

    Session& session_;
    const StepActions& actions_;
    StepList* list_;
    QList<QWidget*> orderButtons_; ///< of no use to a lone step
};

} // namespace gridlens
