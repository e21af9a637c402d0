#pragma once

#include <QFrame>

class QComboBox;

namespace gridlens {

class Session;

/// How runs are measured and compared: the transfer mode, the baseline, the cache and round trips between
/// steps.
class MeasurePanel : public QFrame {
    Q_OBJECT

public:
    MeasurePanel(Session& session, QAction* coldCache, QAction* roundTrips);

    void focusTransfer();

protected:
    void showEvent(QShowEvent* event) override;

private:
    void refreshBaselines();

    Session& session_;
    QComboBox* transfers_;
    QComboBox* baselines_;
    QStringList baselineIds_; ///< in the order of baselines_
};

} // namespace gridlens
