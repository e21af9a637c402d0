#include "app/widgets/image/axis_sliders.hpp"

#include "app/common/qt_text.hpp"
#include "app/io/images/description/words.hpp"
#include "app/widgets/controls.hpp"

#include <QGridLayout>
#include <QSlider>

namespace gridlens {

AxisSliders::AxisSliders() {
    auto* grid = new QGridLayout(this);
    grid->setContentsMargins({});
    grid->setHorizontalSpacing(7);
}

void AxisSliders::present(const std::vector<StackAxis>& axes, int slice) {
    if (std::exchange(axes_, axes) != axes) {
        rebuild();
    }
    for (const auto& [slider, number] : controls_) {
        const QSignalBlocker quiet(slider);
        const int size = slider->maximum() + 1;
        slider->setValue(slice % size);
        number->setText(tr("%1 of %2").arg(slice % size + 1).arg(size));
        slice /= size;
    }
}

void AxisSliders::rebuild() {
    constexpr int axesInRow = 3;
    qDeleteAll(findChildren<QWidget*>(Qt::FindDirectChildrenOnly));
    controls_.clear();
    auto* grid = static_cast<QGridLayout*>(layout());
    for (int index = 0; index < std::ssize(axes_); ++index) {
        const StackAxis& axis = axes_[index];
        const QString title = toQString(io::axisTitle(axis));
        auto* slider = new QSlider(Qt::Horizontal);
        slider->setObjectName(QString("axis-") + QChar(axis.letter).toLower());
        slider->setAccessibleName(title);
        slider->setRange(0, axis.size - 1);
        slider->setPageStep(std::max(axis.size / 10, 1));
        connect(slider, &QSlider::valueChanged, this, [this] { Q_EMIT sliceChosen(slice()); });
        QLabel* number = makeLabel();
        // Room for the longest number, so that the slider keeps its length while it moves.
        number->setMinimumWidth(
            fontMetrics().horizontalAdvance(tr("%1 of %2").arg(axis.size).arg(axis.size)) + 18);
        int column = index % axesInRow * 3;
        for (QWidget* part : std::initializer_list<QWidget*>{makeLabel(title, "quiet"), slider, number}) {
            grid->addWidget(part, index / axesInRow, column++);
        }
        controls_.emplace_back(slider, number);
    }
}

int AxisSliders::slice() const {
    int slice = 0;
    int stride = 1;
    for (const auto& [slider, number] : controls_) {
        slice += slider->value() * stride;
        stride *= slider->maximum() + 1;
    }
    return slice;
}

} // namespace gridlens
