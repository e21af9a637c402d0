#pragma once

#include <QFrame>

class QGridLayout;
class QLabel;

namespace gridlens {

class Session;
class TransferBar;

/// The figures of the current run: time, speed, agreement, and the round trip.
class HeadlinePanel : public QFrame {
    Q_OBJECT

public:
    explicit HeadlinePanel(Session& session);

protected:
    void resizeEvent(QResizeEvent* event) override;

private:
    struct Figure {
        QLabel* value;
        QLabel* caption;

        void set(const QString& text, const QString& explanation, const QString& tone = {}) const;
    };

    Figure addFigure(const QString& name, const QString& widestCaption);
    void refreshTimes();
    void refreshAgreement();

    Session& session_;
    QGridLayout* grid_;
    int columns_ = 0;
    int fullWidth_ = 0;
    Figure time_;
    Figure speed_;
    Figure agreement_;
    TransferBar* roundTrip_;
    QLabel* notes_;
};

} // namespace gridlens
