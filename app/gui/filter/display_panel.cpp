#include "app/gui/filter/display_panel.hpp"

#include "app/widgets/controls.hpp"
#include "app/widgets/image/axis_sliders.hpp"
#include "app/widgets/view_state.hpp"
#include "gpu/base/text.hpp"

#include <QBoxLayout>
#include <QComboBox>
#include <QLineEdit>
#include <QSlider>
#include <QToolTip>

#include <algorithm>
#include <cmath>

namespace gridlens {
namespace {

template <typename Control>
Control* named(Control* control, const QString& name, const QString& spoken) {
    control->setObjectName(name);
    control->setAccessibleName(spoken);
    return control;
}

bool isDeep(const SharedPicture& picture) {
    return picture && picture->pixels.shape().format.type != SampleType::U8;
}

} // namespace

DisplayPanel::DisplayPanel(ImageView& view)
    : view_(view), rangeMode_(named(new ComboBox, "range", tr("Display range"))),
      black_(named(new QLineEdit, "black", tr("Value shown as black"))),
      white_(named(new QLineEdit, "white", tr("Value shown as white"))),
      slice_(named(new QSlider(Qt::Horizontal), "slice", tr("Slice"))), axisSliders_(new AxisSliders),
      sliceNumber_(makeLabel()), amplification_(named(new ComboBox, "amplify", tr("Amplify the difference"))),
      row_(new QHBoxLayout) {
    setObjectName("display");
    sliceNumber_->setObjectName("slice-number");
    auto* column = new QVBoxLayout(this);
    column->setContentsMargins(18, 6, 18, 6);
    column->setSpacing(4);
    column->addWidget(axisSliders_);
    column->addLayout(row_);
    row_->setSpacing(24);

    rangeMode_->addItems({tr("Automatic"), tr("Fit to values"), tr("Custom")});
    for (QLineEdit* field : {black_, white_}) {
        field->setFixedWidth(fontMetrics().horizontalAdvance("-0.0000000") + 16);
        connect(field, &QLineEdit::editingFinished, this, &DisplayPanel::readCustomRange);
    }
    slice_->setMinimumWidth(110);
    for (const int factor : {1, 4, 16, 64, 256}) {
        amplification_->addItem(QString("%1×").arg(factor), factor);
    }
    rangeGroup_ = addGroup(tr("Display range"), {rangeMode_, black_, makeLabel(tr("to"), "quiet"), white_});
    sliceGroup_ = addGroup(tr("Slice"), {slice_, sliceNumber_});
    amplificationGroup_ = addGroup(tr("Amplify"), {amplification_});
    row_->addStretch();

    connect(rangeMode_, &QComboBox::activated, this, [this](int index) {
        settings_.range = {static_cast<DisplayRange::Mode>(index),
                           settings_.range.of(*deep_, *input_, settings_.slice)};
        apply();
    });
    connect(slice_, &QSlider::valueChanged, this, [this](int slice) {
        chosenSlice_ = ChosenSlice{slice, slice_->maximum() + 1};
        apply();
    });
    connect(axisSliders_, &AxisSliders::sliceChosen, slice_, &QSlider::setValue);
    connect(amplification_, &QComboBox::currentIndexChanged, this, &DisplayPanel::apply);
    hide();
}

QWidget* DisplayPanel::addGroup(const QString& title, const QList<QWidget*>& controls) {
    auto* group = new QWidget;
    auto* row = new QHBoxLayout(group);
    row->setContentsMargins({});
    row->setSpacing(7);
    row->addWidget(makeLabel(title, "quiet"));
    for (QWidget* control : controls) {
        row->addWidget(control);
    }
    group->setSizePolicy(QSizePolicy::Maximum, QSizePolicy::Preferred);
    row_->addWidget(group);
    return group;
}

void DisplayPanel::present(const SharedPicture& input, const SharedPicture& result) {
    const QSignalBlocker quiet(slice_);
    if (std::exchange(input_, input) != input) {
        settings_.range = {};
        chosenSlice_.reset();
    }
    inputDepth_ = input ? input->pixels.shape().depth : 1;
    resultDepth_ = result ? result->pixels.shape().depth : inputDepth_;
    const int depth = std::max(inputDepth_, resultDepth_);
    slice_->setRange(0, depth - 1);
    axes_ = input && inputDepth_ == depth ? input->description.axes : std::vector<StackAxis>();
    if (chosenSlice_) {
        slice_->setValue(matchingSlice(chosenSlice_->slice, chosenSlice_->depth, depth));
    } else {
        // A result of another depth is a volume, whose first slice is nearly empty, so start in the middle.
        slice_->setValue(resultDepth_ == inputDepth_ || !axes_.empty() ? 0 : depth / 2);
    }
    deep_ = isDeep(result) ? result : input;
    const bool difference = view_.mode() == ImageView::Mode::Difference;
    rangeGroup_->setVisible(isDeep(deep_));

    axisSliders_->setVisible(!axes_.empty());
    sliceGroup_->setVisible(depth > 1 && axes_.empty());
    amplificationGroup_->setVisible(difference);
    setVisible(isDeep(deep_) || depth > 1 || difference);
    apply();
}

void DisplayPanel::keepState(ViewState& state) {
    state.keep("slice", slice_->value(), [this](int slice) { slice_->setValue(slice); });
    state.keep("chosen slice", chosenSlice_);
    state.keep("display range", settings_.range);
    state.keepIndex(amplification_);
    apply();
}

void DisplayPanel::readCustomRange() {
    if (!black_->isModified() && !white_->isModified()) {
        return;
    }
    const auto read = [](const QLineEdit* field) {
        return parseNumber(field->text().trimmed().toStdString()).value_or(NAN);
    };
    const ValueRange typed{read(black_), read(white_)};
    if (std::isfinite(typed.low) && std::isfinite(typed.high) && typed.low != typed.high) {
        settings_.range = {DisplayRange::Mode::Custom, typed};
    } else {
        QToolTip::showText(black_->mapToGlobal(black_->rect().bottomLeft()),
                           tr("Black and white are two different numbers, written with a decimal point."),
                           black_);
    }
    apply();
}

void DisplayPanel::apply() {
    settings_.slice = slice_->value();
    settings_.amplification = amplification_->currentData().toDouble();
    const auto number = [&](int depth) {
        return tr("%1 of %2")
            .arg(matchingSlice(slice_->value(), slice_->maximum() + 1, depth) + 1)
            .arg(depth);
    };
    sliceNumber_->setText(inputDepth_ == resultDepth_
                              ? number(inputDepth_)
                              : tr("%1 (input %2)").arg(number(resultDepth_), number(inputDepth_)));
    axisSliders_->present(axes_, settings_.slice);
    rangeMode_->setCurrentIndex(static_cast<int>(settings_.range.mode));
    if (deep_) {
        const ValueRange range = settings_.range.of(*deep_, *input_, settings_.slice);
        black_->setText(QString::number(range.low, 'g', 6));
        white_->setText(QString::number(range.high, 'g', 6));
    }
    view_.setDisplay(settings_);
}

} // namespace gridlens
