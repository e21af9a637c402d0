#include "app/widgets/forms/work_group_picker.hpp"

#include "app/common/qt_text.hpp"
#include "app/widgets/controls.hpp"
#include "gpu/base/text.hpp"

#include <QBoxLayout>
#include <QComboBox>
#include <QLineEdit>
#include <QPushButton>
#include <QRegularExpressionValidator>

namespace gridlens {

WorkGroupPicker::WorkGroupPicker(QWidget* parent)
    : QWidget(parent), depthSign_(makeLabel("×", "quiet")), total_(makeLabel({}, "quiet")) {
    auto* layout = new QVBoxLayout(this);
    layout->setContentsMargins({});
    layout->setSpacing(5);
    const auto addRow = [layout] {
        auto* row = new QHBoxLayout;
        row->setSpacing(4);
        layout->addLayout(row);
        return row;
    };

    QHBoxLayout* sides = addRow();
    sides->addWidget(makeSide(0), 1);
    sides->addWidget(makeLabel("×", "quiet"));
    sides->addWidget(makeSide(1), 1);
    sides->addWidget(depthSign_);
    sides->addWidget(makeSide(2), 1);
    total_->setAlignment(Qt::AlignRight | Qt::AlignVCenter);
    total_->setMinimumWidth(fontMetrics().horizontalAdvance(tr("%1 items").arg("1,024")) + 6);
    sides->addWidget(total_);
    setFocusProxy(sides_[0]);

    QHBoxLayout* usual = addRow();
    for (const int size : {32, 64, 128, 256, 512, 1024}) {
        QPushButton* button = makeButton(QString::number(size), WorkGroup::fixed(size));
        button->setAccessibleName(tr("Work-group of %1 by 1").arg(size));
        usual->addWidget(button, 1);
    }
    QHBoxLayout* others = addRow();
    others->addWidget(makeButton(tr("Automatic"), {}), 1);
    others->addWidget(makeButton(tr("Driver's choice"), WorkGroup::driver()), 1);
}

QComboBox* WorkGroupPicker::makeSide(std::size_t axis) {
    auto* box = new ComboBox;
    box->setObjectName(QString("wg-") + "xyz"[axis]);
    box->setAccessibleName(
        std::array{tr("Work-group width"), tr("Work-group height"), tr("Work-group depth")}.at(axis));
    box->setEditable(true);
    box->setInsertPolicy(QComboBox::NoInsert);
    box->setCompleter(nullptr);
    box->setMaxVisibleItems(14);
    box->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);
    box->setValidator(new QRegularExpressionValidator(QRegularExpression("([1-9][0-9]{0,5})?"), box));
    box->lineEdit()->setPlaceholderText("–");
    connect(box, &QComboBox::activated, this, &WorkGroupPicker::readSides);
    connect(box->lineEdit(), &QLineEdit::editingFinished, this, &WorkGroupPicker::readSides);
    return sides_.at(axis) = box;
}

QPushButton* WorkGroupPicker::makeButton(const QString& text, const WorkGroup& group) {
    auto* button = new QPushButton(text);
    button->setObjectName("wg-" + toQString(group.text()));
    button->setProperty("role", "compact");
    button->setCheckable(true);
    connect(button, &QPushButton::clicked, this, [this, button, group] {
        button->setChecked(true); // a second click does not unpick it
        Q_EMIT picked(group);
    });
    buttons_.emplace_back(button, group);
    return button;
}

void WorkGroupPicker::readSides() {
    WorkGroup group = WorkGroup::fixed(1);
    QStringList texts;
    for (std::size_t axis = 0; axis < sides_.size(); ++axis) {
        texts << sides_[axis]->currentText();
        group.size[axis] = std::max(texts.back().toInt(), 1);
    }
    // Merely passing through with Tab must not turn "auto" into a fixed size.
    if (texts != shown_) {
        Q_EMIT picked(group);
    }
}

void WorkGroupPicker::present(const WorkGroup& group, const std::optional<Size3>& used, std::size_t limit,
                              bool stack) {
    const std::optional<Size3> size = group.mode == WorkGroup::Mode::Fixed ? group.size : used;
    const bool newLimit = std::exchange(limit_, limit) != limit;
    shown_.clear();
    for (std::size_t axis = 0; axis < sides_.size(); ++axis) {
        QComboBox* box = sides_[axis];
        if (newLimit) {
            box->clear();
            for (std::size_t side = 1; side <= limit; side *= 2) {
                box->addItem(QString::number(side));
            }
        }
        shown_ << (size ? QString::number(size->at(axis)) : QString());
        box->setCurrentIndex(box->findText(shown_.back()));
        box->setEditText(shown_.back());
    }
    const bool showsDepth = stack || (size && (*size)[2] > 1);
    sides_[2]->setVisible(showsDepth);
    depthSign_->setVisible(showsDepth);
    total_->setVisible(!showsDepth);
    const std::size_t items = size ? product(*size) : 0;
    const QString count = (items == 1 ? tr("%1 item") : tr("%1 items")).arg(toQString(formatCount(items)));
    total_->setText(size && items < 100'000 ? count : QString());

    for (const auto& [button, offered] : buttons_) {
        button->setChecked(offered == group);
        button->setEnabled(product(offered.size) <= limit);
        button->setToolTip(button->isEnabled()
                               ? QString()
                               : tr("This device allows at most %1 work-items in a group.").arg(limit));
    }
}

} // namespace gridlens
