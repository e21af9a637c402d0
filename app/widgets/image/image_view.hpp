#pragma once

#include "app/common/latest_task.hpp"
#include "app/widgets/image/display_layer.hpp"
#include "app/widgets/image/display_range.hpp"
#include "app/widgets/image/image_overlay.hpp"
#include "app/widgets/image/viewport.hpp"

#include <QPointer>
#include <QWidget>

namespace gridlens {

class ViewState;

/// How pictures are shown, apart from zoom and pan.
struct DisplaySettings {
    DisplayRange range;
    int slice = 0;            ///< of the picture with more slices; the other shows its matchingSlice()
    double amplification = 1; ///< of the difference view
};

/// The slice at the same relative place in a stack of `otherDepth`: first meets first, and last meets last.
int matchingSlice(int slice, int depth, int otherDepth);

/// Shows an input and its result. The pixels for the screen are made on a thread of the view's own; until
/// they arrive, the last ones are stretched into place.
class ImageView : public QWidget {
    Q_OBJECT

public:
    enum class Mode { Result, SideBySide, Wipe, Difference };
    enum Side { Input, Result };

    explicit ImageView(QWidget* parent = nullptr);

    /// Sets the pictures, of which either may be null. A new input resets the zoom.
    void setPictures(const SharedPicture& input, const SharedPicture& result);
    /// Sets the text that is shown while there is no result.
    void setPlaceholder(const QString& text);
    /// Marks the result as made with earlier settings.
    void setResultOutdated(bool outdated);
    /// Replaces "Result" in the caption; an empty name restores it.
    void setResultName(const QString& name);
    /// Replaces "Input" in the same way.
    void setInputName(const QString& name) {
        inputName_ = name;
        update();
    }
    QString inputName() const { return inputName_.isEmpty() ? tr("Input") : inputName_; }
    QString resultName() const { return resultName_.isEmpty() ? tr("Result") : resultName_; }
    void setMode(Mode mode);
    /// Leaves so many pixels free at the right end of the caption line.
    void setCaptionIndent(int pixels);
    void setDisplay(const DisplaySettings& display);
    /// Sets the overlay, or removes it with null. The view does not own it.
    void setOverlay(ImageOverlay* overlay);

    /// While a side is selectable, a drag on its picture chooses a rectangle, and only the middle button
    /// pans.
    void setSelectable(bool input, bool result) { selectable_ = {input, result}; }

    void zoomIn() { zoomByStep(true); }
    void zoomOut() { zoomByStep(false); }
    void zoomToFit();
    /// A `scale` of 1 is one image pixel to one pixel of the screen.
    void zoomTo(double scale);
    void keepState(ViewState& state);

    Mode mode() const { return mode_; }
    /// The slice shown of that side's picture.
    int slice(Side side = Result) const;
    double scale() const { return viewport_.scale.value_or(fitScale()); }
    /// The size of the result's pane, in the screen's pixels.
    QSize resultSize() const { return pane(Result).size(); }
    /// Whether the result is a sketch, and is looked at closely enough for that to matter.
    bool needsExactResult() const;
    bool isBusy() const { return drawn_ != wanted_ || (overlay_ && overlay_->isMoving()); }
    /// The result that is being painted. It lags behind setPictures(), and skips results that come too fast.
    SharedPicture drawnResult() const {
        return drawn_[Result].layer ? drawn_[Result].layer->source().picture : nullptr;
    }
    /// The middle of an image's pixel, in the widget's coordinates.
    QPointF positionOf(Side side, QPoint pixel) const;

Q_SIGNALS:
    void busyChanged(bool busy);
    /// The values under the cursor; empty when it is off the image.
    void readoutChanged(const QString& text);
    /// The shown slice of the result has changed.
    void sliceChanged(int slice);
    /// The user has dragged a rectangle on one side's picture. It is in that picture's pixels.
    void rectangleChosen(gridlens::ImageView::Side side, QRect pixels);

protected:
    bool event(QEvent* event) override;
    void paintEvent(QPaintEvent* event) override;
    void mousePressEvent(QMouseEvent* event) override;
    void mouseMoveEvent(QMouseEvent* event) override;
    void mouseReleaseEvent(QMouseEvent* event) override;
    void mouseDoubleClickEvent(QMouseEvent* event) override;
    void wheelEvent(QWheelEvent* event) override;
    void keyPressEvent(QKeyEvent* event) override;

private:
    /// What one side's screen pixels are made from.
    struct Order {
        std::shared_ptr<DisplayLayer> layer;
        Placement placement;
        QRect area;

        bool operator==(const Order&) const = default;
    };
    struct Selection {
        Side side = Result;
        QPointF start; ///< in the picture's pixels, as is `end`
        QPointF end;
    };
    struct Frame {
        QImage pixels;
        QRectF inImage;
        QSize imageSize;
    };

    /// Whether the two sides lie one above the other, as they do in a tall view.
    bool isStacked() const { return mode_ == Mode::SideBySide && height() > width(); }
    /// A side's area in the widget, in the screen's pixels.
    QRect pane(Side side) const;
    /// The part of the pane that shows this side.
    QRect visiblePart(Side side) const;
    int footerHeight() const;
    /// The size of a side's picture plus the overlay's overhang, stretched to square pixels.
    QSize canvas(Side side) const;
    double wipePosition() const;
    double fitScale() const;
    Placement placement(Side side) const;
    bool differenceIsPossible() const;
    LayerSource layerSource(Side side) const;
    QString caption(Side side) const;

    void refresh();
    void requestFrames();
    static Frame makeFrame(const Order& order, const std::stop_token& stop);
    void takeFrames(const std::array<Order, 2>& orders, const std::array<Frame, 2>& frames);
    void paintSide(QPainter& painter, Side side) const;
    void paintOverlay(QPainter& painter) const;
    void paintWipeHandle(QPainter& painter) const;
    void paintTexts(QPainter& painter) const;
    void paintSelection(QPainter& painter) const;

    std::optional<Side> sideAt(QPointF position) const;
    /// The point of the result at `position`, in its pixels; nothing where the result is not shown.
    std::optional<QPointF> resultPointAt(QPointF position) const;
    bool isOnWipeHandle(QPointF position) const;
    QPointF pointIn(Side side, QPointF position) const;
    QRect selectedPixels() const;
    void zoomByStep(bool in);
    void zoomAt(double newScale, QPointF position);
    void pan(QPointF distance);
    void moveWipe(double share);
    void updateReadout();

    std::array<SharedPicture, 2> pictures_;
    std::array<Order, 2> wanted_;
    std::array<Order, 2> drawn_;
    std::array<Frame, 2> frames_;
    Mode mode_ = Mode::SideBySide;
    DisplaySettings display_;
    Viewport viewport_;
    double wipe_ = 0.5;
    int captionIndent_ = 0;
    QString placeholder_;
    QString inputName_;
    QString resultName_;
    bool outdated_ = false;
    double pixelRatio_ = 0;
    std::optional<QPointF> cursor_;
    std::optional<QPointF> pressed_; ///< where a button was pressed, until the mouse moves away from there
    QPointer<ImageOverlay> overlay_;
    std::array<bool, 2> selectable_{};
    std::optional<Selection> selection_; ///< while it is being dragged
    int reportedSlice_ = 0;
    bool draggingWipe_ = false;
    bool keyboardFocus_ = false;
    LatestTask renderer_;
};

} // namespace gridlens
