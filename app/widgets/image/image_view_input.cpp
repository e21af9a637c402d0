// What the mouse and the keys do in the image view.
#include "app/widgets/image/image_view.hpp"

#include <QKeyEvent>

#include <cmath>

namespace gridlens {
namespace {

QString valuesAt(const Picture& picture, QPoint pixel, int slice) {
    const HostImage& image = picture.pixels;
    const PixelFormat format = image.shape().format;
    QStringList values;
    for (int channel = 0; channel < format.channels; ++channel) {
        values << QString::number(image.sample(pixel.x(), pixel.y(), slice, channel), 'g', 7);
    }
    if (const auto& calibration = picture.description.calibration;
        calibration && calibration->isStraightLine() && format.channels == 1) {
        const double measured = calibration->coefficients[0] +
                                calibration->coefficients[1] * image.sample(pixel.x(), pixel.y(), slice, 0);
        values << QString("= %1 %2").arg(QString::number(measured, 'g', 7), calibration->unit.left(20));
    }
    return values.join("  ");
}

} // namespace

std::optional<ImageView::Side> ImageView::sideAt(QPointF position) const {
    if (!pictures_[Input]) {
        return std::nullopt;
    }
    const bool inFirstHalf = isStacked() ? position.y() < height() / 2.0 : position.x() < width() / 2.0;
    const bool left = (mode_ == Mode::SideBySide && inFirstHalf) ||
                      (mode_ == Mode::Wipe && position.x() * devicePixelRatioF() < wipePosition());
    return left || !pictures_[Result] ? Input : Result;
}

std::optional<QPointF> ImageView::resultPointAt(QPointF position) const {
    const QPointF onScreen = position * devicePixelRatioF();
    if (!wanted_[Result].layer || !QRectF(visiblePart(Result)).contains(onScreen)) {
        return std::nullopt;
    }
    return placement(Result).toImage(onScreen - pane(Result).topLeft());
}

bool ImageView::isOnWipeHandle(QPointF position) const {
    return mode_ == Mode::Wipe && pictures_[Result] &&
           std::abs(position.x() - wipePosition() / devicePixelRatioF()) <= 14;
}

void ImageView::zoomToFit() {
    viewport_ = {};
    refresh();
}

void ImageView::zoomTo(double scale) {
    zoomAt(scale, QRectF(pane(pictures_[Result] ? Result : Input)).center() / devicePixelRatioF());
}

void ImageView::zoomByStep(bool in) {
    // Powers of two, so that every pixel is the same number of screen pixels wide.
    constexpr double slack = 0.01;
    const double power = std::log2(scale());
    zoomTo(std::exp2(in ? std::floor(power + slack) + 1 : std::ceil(power - slack) - 1));
}

void ImageView::zoomAt(double newScale, QPointF position) {
    if (const auto side = sideAt(position)) {
        viewport_.zoomTo(newScale, position * devicePixelRatioF() - pane(*side).topLeft(), canvas(*side),
                         pane(*side).size(), fitScale());
        refresh();
    }
}

void ImageView::pan(QPointF distance) {
    if (const auto side = sideAt(cursor_.value_or(QPointF(width(), 0)))) {
        viewport_.panBy(distance * devicePixelRatioF(), canvas(*side), pane(*side).size());
        refresh();
    }
}

void ImageView::moveWipe(double share) {
    wipe_ = std::clamp(share, 0.0, 1.0);
    update();
}

/// Reports the pixel under the cursor, or with the keyboard's focus and no cursor, the one in the middle.
void ImageView::updateReadout() {
    const QPointF middle = QRectF(pane(Result)).center() / devicePixelRatioF();
    const std::optional<QPointF> position = cursor_ || !keyboardFocus_ ? cursor_ : middle;
    if (overlay_ && overlay_->hover(position ? resultPointAt(*position) : std::nullopt, slice())) {
        update();
    }
    const bool blank = mode_ == Mode::Difference && !differenceIsPossible();
    const auto under = position && !blank ? sideAt(*position) : std::nullopt;
    QStringList parts;
    QString lastPlace;
    for (const Side side : {Input, Result}) {
        if (!under || !pictures_[side]) {
            continue;
        }
        const QPointF inPane = *position * devicePixelRatioF() - pane(*under).topLeft();
        const QPointF point = placement(side).toImage(inPane);
        const ImageShape& shape = pictures_[side]->pixels.shape();
        if (QRectF(QPointF(), pane(side).size()).contains(inPane) && point.x() >= 0 &&
            point.x() < shape.width && point.y() >= 0 && point.y() < shape.height) {
            const QPoint pixel(static_cast<int>(point.x()), static_cast<int>(point.y()));
            const QString place = QString("(%1, %2)").arg(pixel.x()).arg(pixel.y());
            if (std::exchange(lastPlace, place) != place) {
                parts << place;
            }
            parts << (side == Input ? inputName() : tr("Result")) + "  " +
                         (pictures_[side]->reduction > 0 ? tr("zoom in for the values")
                                                         : valuesAt(*pictures_[side], pixel, slice(side)));
        }
    }
    Q_EMIT readoutChanged(parts.join("      "));
}

bool ImageView::event(QEvent* event) {
    switch (event->type()) {
    case QEvent::Leave:
        cursor_.reset();
        updateReadout();
        break;
    case QEvent::FocusIn:
    case QEvent::FocusOut: {
        const Qt::FocusReason reason = static_cast<QFocusEvent*>(event)->reason();
        keyboardFocus_ = event->type() == QEvent::FocusIn &&
                         (reason == Qt::TabFocusReason || reason == Qt::BacktabFocusReason);
        refresh();
        break;
    }
    case QEvent::ShortcutOverride:
        if (const auto* key = static_cast<QKeyEvent*>(event);
            overlay_ && key->modifiers().testFlag(Qt::ControlModifier) &&
            (key->key() == Qt::Key_Up || key->key() == Qt::Key_Down)) {
            event->accept(); // these keys choose a work-group here, and must not move a step
            return true;
        }
        break;
    case QEvent::Resize:
        refresh();
        break;
    case QEvent::NativeGesture:
        if (const auto* pinch = static_cast<QNativeGestureEvent*>(event);
            pinch->gestureType() == Qt::ZoomNativeGesture) {
            zoomAt(scale() * (1 + pinch->value()), pinch->position());
        }
        break;
    default:
        break;
    }
    return QWidget::event(event);
}

void ImageView::mousePressEvent(QMouseEvent* event) {
    cursor_ = event->position();
    draggingWipe_ = isOnWipeHandle(event->position());
    pressed_ = event->button() == Qt::LeftButton && !draggingWipe_ ? cursor_ : std::nullopt;
    if (const auto side = sideAt(event->position()); pressed_ && side && selectable_.at(*side)) {
        selection_ = {*side, pointIn(*side, *pressed_), pointIn(*side, *pressed_)};
    }
}

void ImageView::mouseReleaseEvent(QMouseEvent* event) {
    const QRect chosen = selection_ && !pressed_ ? selectedPixels() : QRect();
    if (const auto ended = std::exchange(selection_, std::nullopt); !chosen.isEmpty()) {
        Q_EMIT rectangleChosen(ended->side, chosen);
    }
    update();
    const std::optional<QPointF> point = resultPointAt(event->position());
    if (std::exchange(pressed_, std::nullopt) && overlay_ && point) {
        overlay_->click(*point, slice());
    }
}

void ImageView::mouseMoveEvent(QMouseEvent* event) {
    const QPointF position = event->position();
    const QPointF moved = position - std::exchange(cursor_, position).value_or(position);
    if (pressed_ && (position - *pressed_).manhattanLength() > 4) {
        pressed_.reset();
    }
    if ((event->buttons() & (Qt::LeftButton | Qt::MiddleButton)) == 0) {
        setCursor(isOnWipeHandle(position) ? Qt::SplitHCursor : Qt::CrossCursor);
    } else if (draggingWipe_) {
        moveWipe((position.x() * devicePixelRatioF() - pane(Result).x()) / pane(Result).width());
    } else if (selection_) {
        selection_->end = pointIn(selection_->side, position);
        update();
    } else {
        pan(moved);
    }
    updateReadout();
}

void ImageView::mouseDoubleClickEvent(QMouseEvent* event) {
    if (viewport_.scale) {
        zoomToFit();
    } else {
        zoomAt(scale() < 1 ? 1 : 4 * scale(), event->position());
    }
}

void ImageView::wheelEvent(QWheelEvent* event) {
    constexpr double notchesToDouble = 2;
    const double notches = event->angleDelta().y() / 120.0;
    const double power = std::log2(scale()) + notches / notchesToDouble;
    // A mouse wheel lands on 100%, 200% and so on; a touchpad's fine steps are left alone.
    const double snapped = std::round(power * notchesToDouble) / notchesToDouble;
    zoomAt(std::exp2(std::abs(notches) >= 1 ? snapped : power), event->position());
}

void ImageView::keyPressEvent(QKeyEvent* event) {
    if (overlay_ && overlay_->press(*event)) {
        return;
    }
    constexpr double stride = 48;
    const int key = event->key();
    const double across = static_cast<int>(key == Qt::Key_Right) - static_cast<int>(key == Qt::Key_Left);
    const double down = static_cast<int>(key == Qt::Key_Down) - static_cast<int>(key == Qt::Key_Up);
    if (across != 0 && mode_ == Mode::Wipe && event->modifiers().testFlag(Qt::ShiftModifier)) {
        moveWipe(wipe_ + 0.05 * across);
    } else if (across != 0 || down != 0) {
        pan(-stride * QPointF(across, down));
    } else if (key == Qt::Key_Plus || key == Qt::Key_Equal || key == Qt::Key_Minus) {
        zoomByStep(key != Qt::Key_Minus);
    } else {
        QWidget::keyPressEvent(event);
    }
}

} // namespace gridlens
