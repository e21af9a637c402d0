#pragma once

#include "app/gui/window/chart_page.hpp"

class QLineEdit;

namespace gridlens {

struct ChartActions;

/// The time of one kernel in every work-group size.
class SweepPage : public ChartPage {
    Q_OBJECT

public:
    SweepPage(Session& session, const ChartActions& actions);

    ResultSet shown() const override;
    bool wantsHeight() const override { return true; }
    std::string command() const override;
    void keepState(ViewState& state) override;
    /// The sizes that the user has typed. Throws a usage error.
    std::vector<WorkGroup> addedSizes() const;

private:
    void refresh() override;
    /// Null if there is none.
    const Sweep* picked() const;
    void apply(const QString& size);
    void offerMenu(const QString& size, const QPoint& position);

    QLineEdit* added_;
    QComboBox* picker_ = nullptr;
    int latest_ = -1; ///< to pick at the next refresh
};

} // namespace gridlens
