#pragma once

#include "app/widgets/image/image_view.hpp"

#include <QFrame>

#include <optional>

class QBoxLayout;
class QComboBox;
class QLabel;
class QLineEdit;
class QSlider;

namespace gridlens {

class AxisSliders;

/// The controls that only some pictures need: the display range, the slice, and the difference's gain.
class DisplayPanel : public QFrame {
    Q_OBJECT

public:
    explicit DisplayPanel(ImageView& view);

    /// Updates the controls. Call it when the pictures or the view's mode change.
    void present(const SharedPicture& input, const SharedPicture& result);
    void keepState(ViewState& state);

private:
    /// Where the user left the slice slider, which keeps that relative place when the depth changes.
    struct ChosenSlice {
        int slice;
        int depth;
    };

    QWidget* addGroup(const QString& title, const QList<QWidget*>& controls);
    void readCustomRange();
    void apply();

    ImageView& view_;
    DisplaySettings settings_;
    SharedPicture input_;
    SharedPicture deep_; ///< the picture whose range the fields show
    int inputDepth_ = 1;
    int resultDepth_ = 1;
    std::optional<ChosenSlice> chosenSlice_;
    QComboBox* rangeMode_;
    QLineEdit* black_;
    QLineEdit* white_;
    std::vector<StackAxis> axes_; ///< the input's axes; empty if the result has more slices
    QSlider* slice_;              ///< holds the chosen slice, even while axisSliders_ is shown instead
    AxisSliders* axisSliders_;
    QLabel* sliceNumber_;
    QComboBox* amplification_;
    QBoxLayout* row_;
    QWidget* rangeGroup_;
    QWidget* sliceGroup_;
    QWidget* amplificationGroup_;
};

} // namespace gridlens
