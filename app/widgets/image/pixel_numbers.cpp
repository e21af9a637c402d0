#include "app/widgets/image/pixel_numbers.hpp"

#include <QPainter>

namespace gridlens {

void paintPixelNumbers(QPainter& painter, const HostImage& image, int slice, const DrawnArea& drawn) {
    const ImageShape& shape = image.shape();
    QFont font = painter.font();
    font.setPixelSize(qRound(std::max(11 * drawn.pixelRatio, drawn.placement.scale / 8)));
    const QFontMetrics metrics(font);
    const char* widest = shape.format.type == SampleType::U8 ? "000000." : "-0.00000";
    if (drawn.placement.scale <
        std::max(metrics.horizontalAdvance(widest), shape.format.channels * metrics.height()) + 4) {
        return;
    }
    painter.setFont(font);
    const QRect visible =
        drawn.placement.toImage(QRectF(drawn.area)).toAlignedRect() & QRect(0, 0, shape.width, shape.height);
    for (int y = visible.top(); y <= visible.bottom(); ++y) {
        for (int x = visible.left(); x <= visible.right(); ++x) {
            const QRect cell = drawn.placement.toPane(QRectF(x, y, 1, 1)).toRect();
            const QRect inSight = cell & drawn.area;
            if (inSight.isEmpty()) {
                continue;
            }
            QStringList values;
            for (int channel = 0; channel < shape.format.channels; ++channel) {
                values << QString::number(image.sample(x, y, slice, channel), 'g',
                                          shape.format.isFloat() ? 4 : 5);
            }
            const QColor ground = drawn.pixels.pixelColor(inSight.center() - drawn.area.topLeft());
            const bool isLight =
                qGray(ground.rgb()) * ground.alpha() + 230 * (255 - ground.alpha()) > 128 * 255;
            painter.setPen(isLight ? Qt::black : Qt::white);
            painter.drawText(cell.adjusted(3, 1, 0, 0), Qt::AlignLeft | Qt::AlignTop, values.join('\n'));
        }
    }
}

} // namespace gridlens
