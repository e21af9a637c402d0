#pragma once

#include "app/gui/window/chart_page.hpp"

namespace gridlens {

struct ChartActions;

/// The Image size tab: time against the number of pixels.
class SizePage : public ChartPage {
    Q_OBJECT

public:
    SizePage(Session& session, const ChartActions& actions);

    ResultSet shown() const override;

private:
    void refresh() override;
    void showSamples(const QString& item);

    QComboBox* picker_ = nullptr;
    int latest_ = -1; ///< the index in History::series() to pick at the next refresh, or -1
};

} // namespace gridlens
