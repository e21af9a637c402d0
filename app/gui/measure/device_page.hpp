#pragma once

#include "app/gui/window/chart_page.hpp"

namespace gridlens {

struct ChartActions;
class FactSheet;

/// A device in plain words, with its measured speeds.
class DevicePage : public ChartPage {
    Q_OBJECT

public:
    DevicePage(Session& session, const ChartActions& actions);

    ResultSet shown() const override;
    bool wantsHeight() const override { return true; }
    /// It shows the chosen device, whose speeds have not been measured.
    bool lacksSpeeds() const;

private:
    DevicePage(Session& session, const ChartActions& actions, FactSheet* sheet);
    void refresh() override;

    FactSheet* sheet_;
    QComboBox* picker_ = nullptr;
    std::vector<DeviceProfile> listed_; ///< the chosen device first, measured or not
    int latest_ = -1;                   ///< of the history's profiles, to pick at the next refresh
};

} // namespace gridlens
