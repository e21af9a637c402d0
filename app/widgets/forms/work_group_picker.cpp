#include "app/widgets/forms/work_group_picker.hpp"

#include "app/common/qt_text.hpp"
#include "app/widgets/controls.hpp"
#include "gpu/base/error.hpp"

#include <QBoxLayout>
#include <QLineEdit>
#include <QSlider>

#include <bit>

namespace gridlens {
namespace {

int floorLog2(std::size_t number) {
    return static_cast<int>(std::bit_width(std::max<std::size_t>(number, 1))) - 1;
}

} // namespace

WorkGroupPicker::WorkGroupPicker(QWidget* parent)
    : QWidget(parent), sizes_(new ComboBox), width_(new QSlider(Qt::Horizontal)),
      problem_(makeLabel({}, "bad")) {
    sizes_->setObjectName("work-group");
    sizes_->setAccessibleName(tr("Work-group size"));
    sizes_->setToolTip(tr("Pick a size, or type one such as 96 or 24x8"));
    sizes_->setEditable(true);
    sizes_->setInsertPolicy(QComboBox::NoInsert);
    sizes_->setCompleter(nullptr);
    sizes_->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);
    width_->setObjectName("work-group-slider");
    width_->setAccessibleName(tr("Work-group width"));
    width_->setPageStep(1);
    problem_->setObjectName("work-group-problem");
    problem_->setWordWrap(true);
    problem_->hide();
    auto* column = new QVBoxLayout(this);
    column->setContentsMargins({});
    column->setSpacing(2);
    for (QWidget* part : std::initializer_list<QWidget*>{sizes_, width_, problem_}) {
        column->addWidget(part);
    }
    setFocusProxy(sizes_);

    connect(sizes_, &QComboBox::activated, this, &WorkGroupPicker::readText);
    connect(sizes_->lineEdit(), &QLineEdit::editingFinished, this, &WorkGroupPicker::readText);
    connect(width_, &QSlider::valueChanged, this, [this](int power) {
        Q_EMIT picked(WorkGroup::fixed(std::size_t{1} << power, shownSize_[1], shownSize_[2]));
    });
}

void WorkGroupPicker::offerSizes() {
    sizes_->clear();
    sizes_->addItem(tr("Automatic"), "auto");
    sizes_->addItem(tr("Driver's choice"), "driver");
    for (const char* text : {"32", "64", "128", "256", "512", "1024", "8x8", "16x16", "32x8", "32x32"}) {
        if (const WorkGroup group = WorkGroup::parse(text); product(group.size) <= limit_) {
            sizes_->addItem(toQString(groupSizeText(group.size)), toQString(group.text()));
        }
    }
}

void WorkGroupPicker::readText() {
    QString text = sizes_->currentText();
    if (text == shownText_) { // merely passing through with Tab must not turn Automatic into a fixed size
        return;
    }
    const int entry = sizes_->findText(text, Qt::MatchFixedString);
    text = entry >= 0 ? sizes_->itemData(entry).toString()
                      : text.section(':', -1).remove(' ').replace(u'×', 'x').replace('*', 'x');
    try {
        const WorkGroup group = WorkGroup::parse(text.toStdString());
        problem_->hide();
        sizes_->setEditText(shownText_); // present() follows only if the step changes
        Q_EMIT picked(group);
    } catch (const Error& error) {
        sizes_->setEditText(shownText_);
        problem_->setText(toQString(error.message()));
        problem_->show();
    }
}

void WorkGroupPicker::present(const WorkGroup& group, const std::optional<Size3>& used, std::size_t limit) {
    const bool isFixed = group.mode == WorkGroup::Mode::Fixed;
    const bool isNewLimit = std::exchange(limit_, limit) != limit;
    if (isNewLimit) {
        offerSizes();
    }
    shownSize_ = isFixed ? group.size : used.value_or(Size3{1, 1, 1});
    const QString size = toQString(groupSizeText(shownSize_));
    const int entry = sizes_->findData(toQString(group.text()));
    QString text = isFixed ? size : sizes_->itemText(entry);
    text = !isFixed && used ? tr("Automatic: %1").arg(size) : text;
    if (std::exchange(shownText_, text) != text || isNewLimit) { // otherwise, what is being typed stays
        sizes_->setCurrentIndex(entry);
        sizes_->setEditText(text);
        problem_->hide();
    }
    const QSignalBlocker quiet(width_);
    width_->setRange(0, floorLog2(limit / (shownSize_[1] * shownSize_[2])));
    width_->setValue(floorLog2(shownSize_[0]));
}

} // namespace gridlens
