#pragma once

#include "app/gui/window/chart_page.hpp"

class QLineEdit;

namespace gridlens {

struct ChartActions;

/// The Sweep tab: the time of one variant in each work-group size.
class SweepPage : public ChartPage {
    Q_OBJECT

public:
    SweepPage(Session& session, const ChartActions& actions);

    ResultSet shown() const override;
    std::string command() const override;
    void keepState(ViewState& state) override;
    /// The extra work-group sizes that the user has typed. Throws a usage error for a malformed one.
    std::vector<WorkGroup> addedSizes() const;

private:
    void refresh() override;
    /// The sweep that the picker shows; null if there is none.
    const Sweep* picked() const;
    void apply(const QString& size);
    void offerMenu(const QString& size, const QPoint& position);

    QLineEdit* added_;
    QComboBox* picker_ = nullptr;
    int latest_ = -1; ///< the index in History::sweeps() to pick at the next refresh, or -1
};

} // namespace gridlens
