#pragma once

#include "app/widgets/charts/chart_view.hpp"
#include "tests/gui/window_driver.hpp"

namespace gridlens::check {

/// Also works the charts. A page is "compare", "sweep", "size", "timeline" or "samples".
class ChartDriver : public WindowDriver {
public:
    explicit ChartDriver(const QString& image = {}, bool startsInMeasure = true) : WindowDriver(image) {
        if (startsInMeasure) {
            find<QAction>("measure-workspace")->trigger();
        }
    }

    const std::vector<KeptRun>& runs() { return session().history().runs(); }
    ChartView* chart(const QString& page) const { return find<ChartView>(page + "-chart"); }
    /// In the order that they are drawn; none while the page is hidden.
    QStringList itemsOf(const QString& page) const;
    QString tooltip(const QString& page, const QString& item) const;

    void clickItem(const QString& page, const QString& item) const;
    void pressOn(const QString& page, const QString& item, Qt::Key key);
    /// Opens the item's menu, and clicks the entry that starts with `entry`.
    void useMenu(const QString& page, const QString& item, const QString& entry) const;
    void dropFiles(const QStringList& paths);
};

} // namespace gridlens::check
