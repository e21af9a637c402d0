#pragma once

#include "app/gui/window/chart_page.hpp"

namespace gridlens {

class FactSheet;

/// The Info tab: the description of the input, or of the result as it would be saved.
class InfoPage : public ChartPage {
    Q_OBJECT

public:
    explicit InfoPage(Session& session);

    ResultSet shown() const override { return {}; }
    Workspace workspace() const override { return Workspace::Filter; }

private:
    InfoPage(Session& session, FactSheet* sheet);
    void refresh() override;

    FactSheet* sheet_;
    QComboBox* picker_;
};

} // namespace gridlens
