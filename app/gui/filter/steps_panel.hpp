#pragma once

#include "app/widgets/forms/step_list.hpp"

class QCheckBox;

namespace gridlens {

class Session;
struct StepActions;

/// The list of steps with their times, and the commands that change it.
class StepsPanel : public QFrame {
    Q_OBJECT

public:
    StepsPanel(Session& session, const StepActions& actions);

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
    QCheckBox* roundTrips_;
};

} // namespace gridlens
