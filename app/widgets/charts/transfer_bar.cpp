#include "app/widgets/charts/transfer_bar.hpp"

#include "app/common/qt_text.hpp"
#include "app/widgets/colours.hpp"
#include "gpu/base/text.hpp"

#include <QPainter>

namespace gridlens {
namespace {

constexpr int barHeight = 12;
constexpr int textGap = 4;

} // namespace

TransferBar::TransferBar(QWidget* parent) : QWidget(parent) {
    setAccessibleName(tr("Round trip"));
    setSizePolicy(QSizePolicy::Expanding, QSizePolicy::Minimum);
}

void TransferBar::setTimes(const std::optional<Times>& times) {
    times_ = times;
    setAccessibleDescription(texts().join(", "));
    update();
}

QSize TransferBar::minimumSizeHint() const {
    const int caption =
        std::max(fontMetrics().horizontalAdvance(tr("The kernel is %1% of the round trip").arg("<0.1")) + 20,
                 fontMetrics().horizontalAdvance(tr("The device shares the host's memory")));
    return {caption, 2 * (fontMetrics().height() + textGap) + barHeight};
}

QStringList TransferBar::texts() const {
    if (!times_) {
        return {tr("upload"), tr("download"), QString()};
    }
    if (times_->zeroCopy) {
        return {tr("no upload"), tr("no download"), tr("The device shares the host's memory")};
    }
    const double percent =
        100 * times_->kernelNs / (times_->uploadNs + times_->kernelNs + times_->downloadNs);
    return {tr("upload %1").arg(toQString(formatDuration(times_->uploadNs))),
            tr("download %1").arg(toQString(formatDuration(times_->downloadNs))),
            tr("The kernel is %1% of the round trip")
                .arg(percent < 0.1 ? "<0.1" : QString::number(percent, 'f', percent < 1 ? 1 : 0))};
}

void TransferBar::paintEvent(QPaintEvent* /*event*/) {
    QPainter painter(this);
    painter.setRenderHint(QPainter::Antialiasing);
    const double top = (height() - barHeight) / 2.0;
    const QStringList labels = texts();
    painter.setPen(quietText(palette()));
    painter.drawText(QRectF(0, 0, width(), top - textGap), Qt::AlignLeft | Qt::AlignBottom, labels[0]);
    painter.drawText(QRectF(0, 0, width(), top - textGap), Qt::AlignRight | Qt::AlignBottom, labels[1]);
    painter.drawText(QRectF(rect()), Qt::AlignLeft | Qt::AlignBottom, labels[2]);

    const auto shade = [&](double share) {
        return blend(palette().color(QPalette::Base), quietText(palette()), share);
    };
    double left = 0;
    const auto segment = [&](double length, const QColor& colour) {
        painter.setPen(Qt::NoPen);
        painter.setBrush(colour);
        painter.drawRoundedRect(QRectF(left, top, length, barHeight), 3, 3);
        left += length + 2;
    };
    if (!times_) {
        segment(width(), shade(0.15));
        return;
    }
    const QColor kernel = palette().color(QPalette::Active, QPalette::Highlight);
    if (times_->zeroCopy) {
        segment(width(), kernel);
        return;
    }
    constexpr double least = 3; // so that a short kernel can still be seen
    const double scale =
        (width() - 4 - 3 * least) / (times_->uploadNs + times_->kernelNs + times_->downloadNs);
    segment(least + times_->uploadNs * scale, shade(0.6));
    segment(least + times_->kernelNs * scale, kernel);
    segment(least + times_->downloadNs * scale, shade(0.36));
}

} // namespace gridlens
