#include "app/widgets/image/histogram_view.hpp"

#include "app/widgets/colours.hpp"

#include <QPainter>

#include <cmath>

namespace gridlens {

HistogramView::HistogramView(QWidget* parent) : QWidget(parent) {
    setObjectName("histogram-view");
    setAccessibleName(tr("Histogram"));
    setSizePolicy(QSizePolicy::Preferred, QSizePolicy::Fixed);
}

QSize HistogramView::sizeHint() const {
    return {200, fontMetrics().height() + 76};
}

void HistogramView::present(const SharedPicture& picture, int slice) {
    if (picture != picture_ || slice != slice_) {
        picture_ = picture;
        slice_ = slice;
        count();
    }
}

void HistogramView::showEvent(QShowEvent* /*event*/) {
    count();
}

void HistogramView::count() {
    if (!isVisible()) {
        return;
    }
    counter_.post([this, image = picture_ ? picture_->pixels : HostImage(),
                   slice = slice_](const std::stop_token&) {
        constexpr double mostPixels = 1 << 20; // so that counting never holds up a drag or disturbs a timing
        const ImageShape& shape = image.shape();
        const int stride =
            static_cast<int>(std::ceil(std::sqrt(1.0 * shape.width * shape.height / mostPixels)));
        std::vector<ChannelStatistics> channels;
        if (!image.isNull()) {
            channels = sampledStatistics(image, std::min(slice, shape.depth - 1), stride);
            channels.resize(std::min(shape.format.channels, 3));
        }
        QMetaObject::invokeMethod(
            this, [=, this] { take(channels, shape.format.type == SampleType::U8, stride > 1); },
            Qt::QueuedConnection);
    });
}

ValueRange HistogramView::rangeOf(const ChannelStatistics& channel) const {
    return binsAreValues_ ? ValueRange{0, 255} : ValueRange{channel.minimum, channel.maximum};
}

void HistogramView::take(const std::vector<ChannelStatistics>& channels, bool binsAreValues, bool isSampled) {
    channels_ = channels;
    binsAreValues_ = binsAreValues;
    axis_ = {NAN, NAN};
    const QStringList names =
        channels.size() == 1 ? QStringList{tr("Gray")} : QStringList{tr("Red"), tr("Green"), tr("Blue")};
    QStringList lines;
    for (const ChannelStatistics& channel : channels) {
        axis_ = {std::fmin(axis_.low, rangeOf(channel).low), std::fmax(axis_.high, rangeOf(channel).high)};
        lines << tr("%1: %2 to %3, mean %4")
                     .arg(names.at(lines.size()))
                     .arg(channel.minimum)
                     .arg(channel.maximum)
                     .arg(channel.mean, 0, 'g', 4);
    }
    if (isSampled) {
        lines << tr("From an even sample of the pixels.");
    }
    setToolTip(lines.join('\n'));
    setAccessibleDescription(toolTip());
    update();
}

QPolygonF HistogramView::curveOf(const ChannelStatistics& channel, const QRectF& plot, double peak) const {
    const ValueRange own = rangeOf(channel);
    const double span = axis_.high > axis_.low ? axis_.high - axis_.low : 1;
    const auto across = [&](int bin) {
        return plot.left() + plot.width() * (std::lerp(own.low, own.high, bin / 256.0) - axis_.low) / span;
    };
    QPolygonF curve{QPointF(across(0), plot.bottom())};
    for (int bin = 0; bin < 256; ++bin) {
        const double top =
            plot.bottom() -
            plot.height() * std::min(static_cast<double>(channel.histogram.at(bin)) / peak, 1.0);
        curve << QPointF(across(bin), top) << QPointF(across(bin + 1), top);
    }
    return curve << QPointF(across(256), plot.bottom());
}

void HistogramView::paintEvent(QPaintEvent* /*event*/) {
    QPainter painter(this);
    painter.setRenderHint(QPainter::Antialiasing);
    const QRectF frame = QRectF(rect()).adjusted(13.5, 4.5, -13.5, -fontMetrics().height() - 8.5);
    painter.setPen(blend(palette().color(QPalette::Window), palette().color(QPalette::WindowText), 0.16));
    painter.setBrush(palette().base());
    painter.drawRoundedRect(frame, 6, 6);
    const QRectF labels(frame.left(), frame.bottom() + 3, frame.width(), fontMetrics().height());
    painter.setPen(quietText(palette()));
    painter.drawText(labels, Qt::AlignCenter,
                     picture_ && picture_->reduction > 0 ? tr("Histogram of the sketch") : tr("Histogram"));
    if (std::isnan(axis_.low) || channels_.empty()) {
        return;
    }
    painter.drawText(labels, Qt::AlignLeft, QString::number(axis_.low, 'g', 5));
    painter.drawText(labels, Qt::AlignRight, QString::number(axis_.high, 'g', 5));
    // A few tall bins, such as a background's, are cut off, or they would flatten all others.
    std::vector<std::uint64_t> counts;
    for (const ChannelStatistics& channel : channels_) {
        std::ranges::copy_if(channel.histogram, std::back_inserter(counts), std::identity());
    }
    std::ranges::sort(counts, std::greater());
    const auto peak = static_cast<double>(std::min(counts.front(), 2 * counts.at(counts.size() / 40)));
    const std::array colours{QColor(0xE0443E), QColor(0x2FA35A), QColor(0x3B82E6)};
    for (std::size_t i = 0; i < channels_.size(); ++i) {
        QColor colour = channels_.size() == 1 ? quietText(palette()) : colours.at(i);
        painter.setPen(colour);
        colour.setAlpha(45);
        painter.setBrush(colour);
        if (!std::isnan(channels_[i].mean)) {
            painter.drawPolygon(curveOf(channels_[i], frame.adjusted(6, 6, -6, -5), peak));
        }
    }
}

} // namespace gridlens
