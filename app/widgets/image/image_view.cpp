// Layout and painting. What the mouse and the keys do is in image_view_input.cpp.
#include "app/widgets/image/image_view.hpp"

#include "app/common/qt_text.hpp"
#include "app/widgets/image/pixel_numbers.hpp"
#include "app/widgets/image/resample.hpp"
#include "app/widgets/view_state.hpp"

#include <QPainter>

#include <algorithm>
#include <cmath>

namespace gridlens {
namespace {

constexpr int margin = 14;
constexpr int captionHeight = 34;
constexpr const char* captionGap = "    "; ///< between the parts of a caption
// Dark in both themes: a neutral surround does not tint the picture.
constexpr QRgb backdrop = 0xFF1B1E25;
constexpr QRgb captionColour = 0xFFD3D8E0;
constexpr QRgb quietColour = 0xFF939CAB;

QSize sizeOf(const Picture& picture) {
    return {picture.pixels.shape().width, picture.pixels.shape().height};
}

/// Pixels that are not square are widened or heightened, so that the picture is undistorted.
QSizeF stretchOf(const Picture& picture) {
    constexpr double most = 16;
    const PixelSize size = picture.description.pixelSize.value_or(PixelSize());
    return {std::clamp(size.x / size.y, 1.0, most), std::clamp(size.y / size.x, 1.0, most)};
}

QBrush checkerboard(double pixelRatio) {
    const int square = qRound(8 * pixelRatio);
    QImage tile(2 * square, 2 * square, QImage::Format_RGB32);
    tile.fill(0xFFFFFFFF);
    QPainter painter(&tile);
    painter.fillRect(0, 0, square, square, QColor(0xCCCCCC));
    painter.fillRect(square, square, square, square, QColor(0xCCCCCC));
    painter.end();
    return {tile};
}

/// matchingSlice along each axis, so that a projection is shown beside a slice of its own channel and time.
int matchingPlanes(int slice, const ImageShape& shape, const ImageShape& other) {
    int matching = 0;
    int slices = 1;
    for (const Axis axis : {Axis::Channel, Axis::Depth, Axis::Time}) {
        const AxisSpan from = shape.along(axis);
        const AxisSpan to = other.along(axis);
        matching += matchingSlice(from.planeOf(slice), from.size, to.size) * to.stride;
        slices *= to.size;
    }
    return slices == other.depth && other.depth != shape.depth
               ? matching
               : matchingSlice(slice, shape.depth, other.depth);
}

} // namespace

int matchingSlice(int slice, int depth, int otherDepth) {
    const double share = depth > 1 ? slice / (depth - 1.0) : 0.5;
    return static_cast<int>(std::lround(share * (otherDepth - 1)));
}

ImageView::ImageView(QWidget* parent) : QWidget(parent) {
    setMouseTracking(true);
    setFocusPolicy(Qt::StrongFocus);
    setAttribute(Qt::WA_OpaquePaintEvent);
    setMinimumSize(320, 90);
    setAccessibleName(tr("Image view"));
    setAccessibleDescription(
        tr("The arrow keys pan, plus and minus zoom, and Shift with left or right moves the wipe."));
}

void ImageView::setPictures(const SharedPicture& input, const SharedPicture& result) {
    if (input != pictures_[Input] || result != pictures_[Result]) {
        selection_.reset();
    }
    if (input != pictures_[Input]) {
        viewport_ = {};
        frames_ = {};
        wanted_ = drawn_ = {};
        renderer_.cancel();
    }
    pictures_ = {input, input ? result : nullptr};
    refresh();
}

void ImageView::setPlaceholder(const QString& text) {
    if (std::exchange(placeholder_, text) != text) {
        update();
    }
}

void ImageView::setResultName(const QString& name) {
    if (std::exchange(resultName_, name) != name) {
        update();
    }
}

void ImageView::setResultOutdated(bool outdated) {
    if (std::exchange(outdated_, outdated) != outdated) {
        update(0, 0, width(), captionHeight);
    }
}

void ImageView::setMode(Mode mode) {
    mode_ = mode;
    refresh();
}

void ImageView::setCaptionIndent(int pixels) {
    captionIndent_ = pixels;
    update();
}

void ImageView::setDisplay(const DisplaySettings& display) {
    display_ = display;
    refresh();
}

void ImageView::keepState(ViewState& state) {
    state.keep("viewport", viewport_);
    state.keep("wipe", wipe_);
    refresh();
}

void ImageView::setOverlay(ImageOverlay* overlay) {
    if (overlay_ == overlay) {
        return;
    }
    if (overlay_) {
        overlay_->disconnect(this);
    }
    overlay_ = overlay;
    if (overlay_) {
        connect(overlay_, &ImageOverlay::changed, this, &ImageView::refresh);
    }
    refresh();
}

int ImageView::slice(Side side) const {
    const auto shapeOf = [&](Side of) {
        return pictures_[of] ? pictures_[of]->pixels.shape() : ImageShape();
    };
    const ImageShape deepest = shapeOf(shapeOf(Result).depth > shapeOf(Input).depth ? Result : Input);
    return matchingPlanes(std::clamp(display_.slice, 0, deepest.depth - 1), deepest, shapeOf(side));
}

QRect ImageView::pane(Side side) const {
    QRectF area(margin, captionHeight, width() - 2 * margin, height() - captionHeight - footerHeight());
    if (isStacked()) {
        area.setHeight((area.height() - captionHeight) / 2);
        area.translate(0, side == Result ? area.height() + captionHeight : 0);
    } else if (mode_ == Mode::SideBySide) {
        area.setWidth((area.width() - margin) / 2);
        area.translate(side == Result ? area.width() + margin : 0, 0);
    }
    return {(area.topLeft() * devicePixelRatioF()).toPoint(), (area.size() * devicePixelRatioF()).toSize()};
}

QRect ImageView::visiblePart(Side side) const {
    const QRect all = pane(side);
    if (mode_ != Mode::Wipe || !pictures_[Result]) {
        return all;
    }
    const auto split = static_cast<int>(wipePosition());
    return side == Input ? all.adjusted(0, 0, split - 1 - all.right(), 0)
                         : all.adjusted(split - all.left(), 0, 0, 0);
}

int ImageView::footerHeight() const {
    return overlay_ ? captionHeight : margin;
}

QSize ImageView::canvas(Side side) const {
    // Both sides get the overlay's room, so that equal pictures stay aligned.
    const QSize size = sizeOf(*pictures_[side]) + (overlay_ ? overlay_->overhang() : QSize(0, 0));
    const QSizeF stretch = stretchOf(*pictures_[side]);
    return QSizeF(size.width() * stretch.width(), size.height() * stretch.height()).toSize();
}

double ImageView::wipePosition() const {
    return std::round(pane(Result).x() + wipe_ * pane(Result).width());
}

double ImageView::fitScale() const {
    double fit = pictures_[Input] ? Viewport::largestScale : 1;
    for (const Side side : {Input, Result}) {
        if (pictures_[side] && (side == Result || mode_ != Mode::Result || !pictures_[Result])) {
            fit = std::min(fit, Viewport::fittingScale(canvas(side), pane(side).size()));
        }
    }
    return fit;
}

Placement ImageView::placement(Side side) const {
    Placement placed = viewport_.place(canvas(side), pane(side).size(), fitScale());
    placed.stretch = stretchOf(*pictures_[side]);
    return placed;
}

QPointF ImageView::positionOf(Side side, QPoint pixel) const {
    return (pane(side).topLeft() + placement(side).toPane(QRectF(pixel, QSizeF(1, 1))).center()) /
           devicePixelRatioF();
}

bool ImageView::needsExactResult() const {
    const int reduction = pictures_[Result] ? pictures_[Result]->reduction : 0;
    return reduction == 1 ||
           (reduction > 1 && (mode_ == Mode::Difference ||
                              (viewport_.scale && scale() > fitScale() && scale() * reduction > 1)));
}

bool ImageView::differenceIsPossible() const {
    return pictures_[Result] &&
           pictures_[Result]->pixels.shape().bounds() == pictures_[Input]->pixels.shape().bounds();
}

LayerSource ImageView::layerSource(Side side) const {
    if (!pictures_[side]) {
        return {};
    }
    const Picture& input = *pictures_[Input];
    LayerSource source{pictures_[side], display_.range.of(*pictures_[side], input, slice(Input)),
                       slice(side)};
    if (side == Result && mode_ == Mode::Difference) {
        if (!differenceIsPossible()) {
            return {};
        }
        source.minus = pictures_[Input];
        // The pictures share a range, as separate ones would hide a gain. An 8-bit picture has none to share.
        const auto isDeep = [](const Picture& picture) {
            return picture.pixels.shape().format.type != SampleType::U8;
        };
        if (display_.range.mode != DisplayRange::Mode::Automatic && isDeep(input) &&
            isDeep(*source.picture)) {
            source.minusRange = source.range;
        } else {
            source.range = DisplayRange().of(*source.picture, input, source.slice);
            source.minusRange = DisplayRange().of(input, input, source.slice);
            if (source.picture->pixels.shape().format.type == input.pixels.shape().format.type) {
                source.range = source.minusRange;
            }
        }
        source.amplification = display_.amplification;
    }
    return source;
}

void ImageView::refresh() {
    const std::array<Order, 2> before = wanted_;
    pixelRatio_ = devicePixelRatioF();
    for (const Side side : {Input, Result}) {
        Order& order = wanted_[side];
        if (LayerSource source = layerSource(side); !source.picture) {
            order = {};
            frames_[side] = {};
        } else {
            if (!order.layer || order.layer->source() != source) {
                order.layer = makeFreedInBackground<DisplayLayer>(std::move(source));
            }
            const bool shown = side == Result || mode_ == Mode::SideBySide || mode_ == Mode::Wipe;
            order.placement = placement(side);
            order.area = shown ? order.placement.covered(order.layer->size(), pane(side).size()) : QRect();
        }
    }
    if (wanted_ != before) {
        requestFrames();
    }
    update();
    updateReadout();
    Q_EMIT busyChanged(isBusy());
    if (std::exchange(reportedSlice_, slice()) != slice()) {
        Q_EMIT sliceChanged(slice());
    }
}

void ImageView::requestFrames() {
    renderer_.post(
        [this, orders = wanted_, drawn = drawn_, frames = frames_](const std::stop_token& stop) mutable {
            for (const Side side : {Input, Result}) {
                if (orders[side].layer && (orders[side] != drawn[side] || frames[side].pixels.isNull())) {
                    frames[side] = makeFrame(orders[side], stop);
                }
            }
            QMetaObject::invokeMethod(
                this, [this, orders, frames] { takeFrames(orders, frames); }, Qt::QueuedConnection);
        });
}

ImageView::Frame ImageView::makeFrame(const Order& order, const std::stop_token& stop) {
    try {
        return {resample(*order.layer, order.placement, order.area, {stop}),
                order.placement.toImage(QRectF(order.area)), order.layer->size()};
    } catch (const std::exception&) {
        return {}; // stopped, or out of memory: the pane stays empty
    }
}

void ImageView::takeFrames(const std::array<Order, 2>& orders, const std::array<Frame, 2>& frames) {
    if (!orders[Input].layer || orders[Input].layer->source().picture != pictures_[Input]) {
        return;
    }
    drawn_ = orders;
    frames_ = {frames[Input], wanted_[Result].layer ? frames[Result] : Frame()};
    update();
    Q_EMIT busyChanged(isBusy());
}

void ImageView::paintEvent(QPaintEvent* /*event*/) {
    if (pixelRatio_ != devicePixelRatioF()) {
        refresh(); // moved to another screen
    }
    QPainter painter(this);
    painter.fillRect(rect(), QColor(backdrop));
    paintSide(painter, Input);
    paintSide(painter, Result);
    painter.setRenderHint(QPainter::Antialiasing);
    if (mode_ == Mode::Wipe && pictures_[Result]) {
        paintWipeHandle(painter);
    }
    paintSelection(painter);
    paintTexts(painter);
    paintOverlay(painter);
    if (keyboardFocus_) {
        painter.setPen(QPen(palette().highlight(), 2));
        painter.setBrush(Qt::NoBrush);
        painter.drawRect(rect().adjusted(1, 1, -1, -1));
    }
}

void ImageView::paintSide(QPainter& painter, Side side) const {
    const Frame& frame = frames_[side];
    const Order& order = wanted_[side];
    if (frame.pixels.isNull() || order.area.isEmpty() || frame.imageSize != order.layer->size()) {
        return;
    }
    painter.save();
    // Work in whole screen pixels, also where a fractional scale puts this widget between two.
    const QTransform toScreen = painter.deviceTransform();
    painter.setWorldTransform(
        QTransform::fromTranslate(std::round(toScreen.dx()), std::round(toScreen.dy())) *
        toScreen.inverted());
    painter.setClipRect(visiblePart(side));
    painter.translate(pane(side).topLeft());
    const QRectF target = order.placement.toPane(frame.inImage);
    if (pictures_[side]->pixels.shape().format.hasAlpha()) {
        painter.fillRect(target.intersected(order.area), checkerboard(pixelRatio_));
    }
    if (drawn_[side] == order) {
        painter.drawImage(order.area.topLeft(), frame.pixels);
        if (mode_ != Mode::Difference) {
            paintPixelNumbers(painter, pictures_[side]->pixels, slice(side),
                              {order.placement, order.area, frame.pixels, pixelRatio_});
        }
    } else if (std::max(target.width(), target.height()) < 30000) { // Qt misplaces anything larger
        painter.drawImage(target, frame.pixels);
    }
    painter.restore();
}

void ImageView::paintOverlay(QPainter& painter) const {
    if (!overlay_) {
        return;
    }
    const auto paneOf = [&](Side side) {
        if (wanted_[side].area.isEmpty() && (side == Input || !wanted_[side].layer)) {
            return ImageOverlay::Pane();
        }
        const QRectF visible = visiblePart(side);
        const Placement& onScreen = wanted_[side].placement;
        return ImageOverlay::Pane{{visible.topLeft() / pixelRatio_, visible.size() / pixelRatio_},
                                  {onScreen.scale / pixelRatio_,
                                   (pane(side).topLeft() + onScreen.origin) / pixelRatio_, onScreen.stretch},
                                  slice(side)};
    };
    painter.save();
    painter.setRenderHint(QPainter::Antialiasing, false);
    overlay_->paint(painter,
                    {paneOf(Input), paneOf(Result), QRectF(rect()).adjusted(2, 2, -2, -2),
                     QRectF(margin, height() - footerHeight(), width() - 2 * margin, footerHeight())});
    painter.restore();
}

void ImageView::paintWipeHandle(QPainter& painter) const {
    const QPointF middle(wipePosition() / pixelRatio_, (captionHeight + height() - footerHeight()) / 2.0);
    painter.fillRect(QRectF(middle.x() - 1, captionHeight, 2, height() - captionHeight - footerHeight()),
                     Qt::white);
    painter.setPen(QColor(0, 0, 0, 70));
    painter.setBrush(Qt::white);
    painter.drawEllipse(middle, 14, 14);
    painter.setPen(QPen(QColor(backdrop), 1.8, Qt::SolidLine, Qt::RoundCap, Qt::RoundJoin));
    for (const double way : {-1.0, 1.0}) {
        painter.drawPolyline(QPolygonF({middle + QPointF(3.5 * way, -4), middle + QPointF(7.5 * way, 0),
                                        middle + QPointF(3.5 * way, 4)}));
    }
}

QString ImageView::caption(Side side) const {
    QString text = side == Input ? inputName() : resultName();
    const bool isSketch = pictures_[side] && pictures_[side]->reduction > 0;
    if (side == Result && mode_ == Mode::Difference) {
        text = inputName_.isEmpty() ? tr("Difference between the input and the result")
                                    : tr("Difference: %1, and the result").arg(inputName_);
        text = isSketch ? tr("%1, sketch").arg(text) : text;
    } else if (pictures_[side]) {
        text = isSketch ? tr("%1, sketch").arg(text) : text;
        const ImageShape& shape = pictures_[side]->pixels.shape();
        text += captionGap + toQString(shape.sizeText()) + captionGap + toQString(shape.format.title());
    }
    return side == Result && outdated_ && pictures_[Result] ? tr("Previous result, while the next one runs")
                                                            : text;
}

void ImageView::paintTexts(QPainter& painter) const {
    const auto logical = [&](const QRect& area) {
        return QRectF(QPointF(area.topLeft()) / pixelRatio_, QSizeF(area.size()) / pixelRatio_);
    };
    const double percent = 100 * scale();
    QString zoom =
        (viewport_.scale ? QString("%1%") : tr("Fit  %1%")).arg(percent, 0, 'f', percent < 2 ? 1 : 0);
    const QRectF strip(margin, 0, width() - 2 * margin - captionIndent_, captionHeight);
    if (!pictures_[Input] || fontMetrics().horizontalAdvance(resultName() + zoom) + margin > strip.width()) {
        zoom.clear();
    }
    painter.setPen(QColor(quietColour));
    painter.drawText(strip, Qt::AlignVCenter | Qt::AlignRight, zoom);
    if (!wanted_[Result].layer && (mode_ != Mode::Wipe || !pictures_[Input])) {
        painter.drawText(
            logical(pane(Result)).adjusted(20, 0, -20, 0), Qt::AlignCenter | Qt::TextWordWrap,
            pictures_[Result]
                ? tr("The result has another size than the input, so there is no difference to show.")
                : placeholder_);
    }
    painter.setPen(QColor(captionColour));
    const auto write = [&](Side side, double left, double right) {
        QString words = caption(side);
        while (fontMetrics().horizontalAdvance(words) > right - left && words.contains(captionGap)) {
            words.truncate(words.lastIndexOf(captionGap));
        }
        painter.drawText(QRectF(left, 0, right - left, captionHeight), Qt::AlignVCenter,
                         fontMetrics().elidedText(words, Qt::ElideRight, static_cast<int>(right - left)));
    };
    const double end = strip.right() - fontMetrics().horizontalAdvance(zoom) - margin;
    const double middle = (width() + margin) / 2.0;
    if (isStacked()) {
        write(Input, margin, end);
        painter.translate(0, logical(pane(Result)).top() - captionHeight);
        write(Result, margin, width() - margin);
        painter.resetTransform();
    } else if (mode_ == Mode::SideBySide || mode_ == Mode::Wipe) {
        write(Input, margin, std::min(middle - margin, end));
        write(Result, middle, end);
    } else {
        write(Result, margin, end);
    }
}

} // namespace gridlens
