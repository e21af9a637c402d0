#pragma once

#include "app/gui/window/chart_page.hpp"

namespace gridlens {

struct ChartActions;

/// The Compare tab: a bar for each run in the history.
class ComparePage : public ChartPage {
    Q_OBJECT

public:
    ComparePage(Session& session, const ChartActions& actions);

    ResultSet shown() const override;
    /// The command line that repeats the selected run, or else the current one.
    std::string command() const override;
    void keepState(ViewState& state) override;
    void showRoundTrips(bool whole);

Q_SIGNALS:
    void timelineWanted(const QString& id);
    void runSamplesWanted(const QString& id);

protected:
    void keyPressEvent(QKeyEvent* event) override;

private:
    void refresh() override;
    void offerMenu(const QString& id, const QPoint& position);
    void askForName(const QString& id);
    void togglePin(const QString& id);

    QComboBox* axes_;
    QComboBox* order_;
    QAction* roundTrip_;
    QAction* logarithmic_;
    QAction* copyCommand_;
    QString toReveal_;
};

} // namespace gridlens
