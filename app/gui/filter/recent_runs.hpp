#pragma once

#include "app/charts/run_verdicts.hpp"

#include <QAbstractButton>

namespace gridlens {

class Session;

/// The last few runs on this image as small bars. A click leads to the Compare chart.
class RecentRuns : public QAbstractButton {
    Q_OBJECT

public:
    explicit RecentRuns(Session& session);

    QSize sizeHint() const override;

protected:
    void paintEvent(QPaintEvent* event) override;

private:
    void refresh();

    Session& session_;
    std::vector<RunVerdicts::Row> rows_;
};

} // namespace gridlens
