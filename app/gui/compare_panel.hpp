#pragma once

#include <QWidget>

namespace gridlens {

class BarChart;
class Session;

/// A bar for each run on the current image.
class ComparePanel : public QWidget {
    Q_OBJECT

public:
    explicit ComparePanel(Session& session);

private:
    void refresh();

    Session& session_;
    BarChart* chart_;
};

} // namespace gridlens
