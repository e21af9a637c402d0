#pragma once

#include <QWidget>

namespace gridlens {

/// Notices that float over the lower right corner of another widget, so that nothing moves when one comes or
/// goes.
class NoticeStack : public QWidget {
public:
    /// The stack becomes a sibling of `covered`.
    NoticeStack(QWidget* covered, const QList<QWidget*>& notices);

protected:
    bool event(QEvent* event) override;
    bool eventFilter(QObject* watched, QEvent* event) override;

private:
    void place();

    QWidget* covered_;
};

} // namespace gridlens
