#pragma once

#include <QFrame>

class QGridLayout;
class QLabel;
class QStackedLayout;

namespace gridlens {

class LineLabel;
class RecentRuns;
class Session;
class TransferBar;

/// The strip with the figures of the current run: time, speed and verdict, and the recent runs or the round
/// trip. Its height never changes.
class HeadlinePanel : public QFrame {
    Q_OBJECT

public:
    explicit HeadlinePanel(Session& session);

    /// Shows the round trip in place of the recent runs.
    void setShowsRoundTrip(bool shows);
    /// Leaves out the notes that `sentence` holds, which stands in sight elsewhere.
    void setSaidElsewhere(const QString& sentence);

Q_SIGNALS:
    void comparisonWanted();

private:
    struct Figure {
        QLabel* value;
        QLabel* caption;

        void set(const QString& text, const QString& explanation, const QString& tone = {}) const;
    };

    Figure addFigure(const QString& name, const QString& widestValue, const QString& widestCaption);
    void refreshTimes();
    void refreshAgreement();

    Session& session_;
    QGridLayout* grid_;
    int columns_ = 0;
    Figure time_;
    Figure speed_;
    Figure agreement_;
    TransferBar* roundTrip_;
    RecentRuns* recent_;
    QStackedLayout* extras_;
    LineLabel* notes_;
    QString saidElsewhere_;
};

} // namespace gridlens
