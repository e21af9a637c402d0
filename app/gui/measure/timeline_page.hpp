#pragma once

#include "app/gui/measure/run_page.hpp"

namespace gridlens {

struct ChartActions;

/// The Timeline tab: when each OpenCL command of a run was queued, submitted, started and ended.
class TimelinePage : public RunPage {
    Q_OBJECT

public:
    TimelinePage(Session& session, const ChartActions& actions);

private:
    void refresh() override;
};

} // namespace gridlens
