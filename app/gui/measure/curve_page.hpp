#pragma once

#include "app/charts/curve_chart.hpp"
#include "app/gui/window/chart_page.hpp"

namespace gridlens {

struct ChartActions;

/// The Curve tab: time against one value, for the runs that differ in nothing else.
class CurvePage : public ChartPage {
    Q_OBJECT

public:
    CurvePage(Session& session, const ChartActions& actions);

    ResultSet shown() const override;
    void keepState(ViewState& state) override;
    /// The selected step's number that is to be measured; empty if the step has none.
    std::string parameter() const;

private:
    void refresh() override;
    void listParameters();

    QComboBox* parameters_;
    QComboBox* picker_ = nullptr;
    QAction* logarithmic_;
    std::vector<ValueCurve> curves_;
    bool picksLatest_ = true; ///< at the next refresh
};

} // namespace gridlens
