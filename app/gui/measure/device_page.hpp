#pragma once

#include "app/gui/window/chart_page.hpp"

namespace gridlens {

struct ChartActions;
class FactSheet;

/// The Device tab: a device's properties in plain words, with its measured speeds.
class DevicePage : public ChartPage {
    Q_OBJECT

public:
    DevicePage(Session& session, const ChartActions& actions);

    ResultSet shown() const override;
    /// Whether the page shows the session's device, and its speeds have not been measured.
    bool lacksSpeeds() const;

private:
    DevicePage(Session& session, const ChartActions& actions, FactSheet* sheet);
    void refresh() override;

    FactSheet* sheet_;
    QComboBox* picker_ = nullptr;
    /// The picker's entries; the session's device is first, measured or not.
    std::vector<DeviceProfile> listed_;
    int latest_ = -1; ///< the index in History::profiles() to pick at the next refresh, or -1
};

} // namespace gridlens
