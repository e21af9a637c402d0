#pragma once

#include "app/charts/run_verdicts.hpp"

#include <QAbstractButton>

namespace gridlens {

class History;

/// The last few runs on the latest image as small bars. A click leads to the Compare chart.
class RecentRuns : public QAbstractButton {
    Q_OBJECT

public:
    explicit RecentRuns(History& history);

    QSize sizeHint() const override;

protected:
    void paintEvent(QPaintEvent* event) override;

private:
    void refresh();

    History& history_;
    std::vector<RunVerdicts::Row> rows_;
};

} // namespace gridlens
