#pragma once

#include "app/common/latest_task.hpp"
#include "app/common/picture.hpp"
#include "gpu/core/channel_statistics.hpp"

#include <QWidget>

namespace gridlens {

/// The histogram of one slice of a picture, with a curve for each colour. It counts on a thread of its own.
class HistogramView : public QWidget {
    Q_OBJECT

public:
    explicit HistogramView(QWidget* parent = nullptr);

    /// The picture may be null.
    void present(const SharedPicture& picture, int slice);
    /// What is being shown: one entry for each channel but alpha.
    const std::vector<ChannelStatistics>& channels() const { return channels_; }

    QSize sizeHint() const override;

protected:
    void paintEvent(QPaintEvent* event) override;
    void showEvent(QShowEvent* event) override;

private:
    void count();
    void take(const std::vector<ChannelStatistics>& channels, bool binsAreValues, bool isSampled);
    ValueRange rangeOf(const ChannelStatistics& channel) const;
    QPolygonF curveOf(const ChannelStatistics& channel, const QRectF& plot, double peak) const;

    SharedPicture picture_;
    int slice_ = 0;
    std::vector<ChannelStatistics> channels_;
    bool binsAreValues_ = false;
    ValueRange axis_;
    LatestTask counter_;
};

} // namespace gridlens
