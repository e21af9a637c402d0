#include "app/widgets/forms/parameter_form.hpp"

#include "app/common/qt_text.hpp"
#include "app/widgets/controls.hpp"
#include "gpu/base/error.hpp"

#include <QComboBox>
#include <QGridLayout>
#include <QLineEdit>
#include <QPushButton>
#include <QSlider>

#include <algorithm>
#include <cmath>

namespace gridlens {
namespace {

/// Puts a slider's notches on round numbers, for any range that a user's kernel may declare.
class Notches {
public:
    Notches(double low, double high, bool whole) : low_(low), high_(high) {
        const double span = high - low;
        if (!whole && span < 1) {
            perUnit_ = std::pow(10, 2 - std::floor(std::log10(std::max(span, 1e-300))));
        } else if (span > 1e6) {
            perUnit_ = std::pow(10, 4 - std::floor(std::log10(span)));
        } else if (!whole && span <= 100) {
            perUnit_ = 100;
        }
        origin_ = std::abs(low * perUnit_) > 1e9 ? low : 0;
    }

    int of(double value) const { return qRound((std::clamp(value, low_, high_) - origin_) * perUnit_); }
    double valueAt(int notch) const { return std::clamp(origin_ + notch / perUnit_, low_, high_); }

private:
    double low_;
    double high_;
    double perUnit_ = 1;
    double origin_ = 0;
};

} // namespace

ParameterForm::ParameterForm(const std::vector<Parameter>& parameters, Values values, const ImageShape& input,
                             QWidget* parent)
    : QWidget(parent), values_(std::move(values)), grid_(new QGridLayout(this)),
      problem_(makeLabel({}, "bad")) {
    grid_->setContentsMargins({});
    grid_->setVerticalSpacing(5);
    grid_->setColumnStretch(1, 1);
    int row = 0;
    for (const Parameter& parameter : parameters) {
        if ((parameter.needsAlpha && !input.format.hasAlpha()) ||
            (parameter.needsStack && input.along(Axis::Depth).size == 1)) {
            continue;
        }
        QLabel* label = makeLabel(fontMetrics().elidedText(toQString(parameter.title), Qt::ElideRight,
                                                           16 * fontMetrics().averageCharWidth()));
        grid_->addWidget(label, row, 0);
        QWidget* control = addControl(parameter, row, input);
        control->setObjectName(toQString(parameter.name));
        control->setAccessibleName(toQString(parameter.title));
        label->setBuddy(control);
        row = grid_->rowCount();
    }
    problem_->setObjectName("problem");
    problem_->setWordWrap(true);
    problem_->hide();
    grid_->addWidget(problem_, row, 0, 1, 3);
}

Value ParameterForm::valueOf(const Parameter& parameter) const {
    const auto found = values_.find(parameter.name);
    return found != values_.end() ? found->second : parameter.defaultValue;
}

void ParameterForm::take(const Parameter& parameter, const Value& value) {
    problem_->hide();
    if (value != valueOf(parameter)) {
        values_[parameter.name] = value;
        Q_EMIT edited(parameter.name);
    }
}

void ParameterForm::complain(const QString& problem) {
    problem_->setText(problem);
    problem_->show();
}

QWidget* ParameterForm::addControl(const Parameter& parameter, int row, const ImageShape& input) {
    switch (parameter.kind) {
    case Parameter::Kind::Choice:
        return addChoice(parameter, row);
    case Parameter::Kind::Text:
        return addText(parameter, row);
    case Parameter::Kind::Image:
        return addImage(parameter, row);
    case Parameter::Kind::Source:
        return addSource(parameter, row);
    default:
        return addNumber(parameter, row, input);
    }
}

QWidget* ParameterForm::addText(const Parameter& parameter, int row) {
    auto* box = new ComboBox;
    box->setEditable(true);
    box->setInsertPolicy(QComboBox::NoInsert);
    box->setCompleter(nullptr);
    box->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);
    box->setToolTip(toQString(parameter.allowedText()));
    for (const Choice& choice : parameter.choices) {
        box->addItem(toQString(choice.name));
        box->setItemData(box->count() - 1, toQString(choice.title), Qt::ToolTipRole);
    }
    box->setCurrentText(toQString(valueText(valueOf(parameter))));
    box->lineEdit()->setCursorPosition(0);
    // A refused text stays in the box, so that a slip in a long one can be corrected.
    const auto read = [=, this] {
        try {
            take(parameter, parameter.parse(box->currentText().simplified().toStdString()));
        } catch (const Error& error) {
            complain(tr("%1 The last good value is in use.").arg(toQString(error.message())));
        }
    };
    connect(box, &QComboBox::activated, this, read);
    connect(box->lineEdit(), &QLineEdit::editingFinished, this, read);
    grid_->addWidget(box, row, 1, 1, 2);
    return box;
}

QWidget* ParameterForm::addImage(const Parameter& parameter, int row) {
    auto* field = new QLineEdit(toQString(valueText(valueOf(parameter))));
    field->setPlaceholderText(parameter.anySize ? tr("a file or a sample") : tr("file, @input, @2"));
    field->setToolTip(toQString(parameter.allowedText()));
    auto* choose = new QPushButton(tr("Choose…"));
    choose->setObjectName(toQString(parameter.name + "-button"));
    choose->setProperty("role", "compact");
    connect(field, &QLineEdit::editingFinished, this, [=, this] {
        if (field->isModified()) { // a name that is not UTF-8 would not survive the field
            take(parameter, field->text().trimmed().toStdString());
        }
    });
    connect(choose, &QPushButton::clicked, this, [this, name = parameter.name] { Q_EMIT imageWanted(name); });
    grid_->addWidget(field, row, 1);
    grid_->addWidget(choose, row, 2);
    return field;
}

QWidget* ParameterForm::addSource(const Parameter& parameter, int row) {
    const QString path = toQString(valueText(valueOf(parameter)));
    const QString name = fontMetrics().elidedText(path.section('/', -1), Qt::ElideMiddle,
                                                  22 * fontMetrics().averageCharWidth());
    auto* show = new QPushButton(name.isEmpty() ? tr("Edit") : QString(name).replace('&', "&&"));
    show->setProperty("role", "compact");
    show->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);
    show->setToolTip(Qt::convertFromPlainText(tr("Show %1 in the editor").arg(path)));
    connect(show, &QPushButton::clicked, this, &ParameterForm::sourceWanted);
    grid_->addWidget(show, row, 1, 1, 2);
    return show;
}

QWidget* ParameterForm::addChoice(const Parameter& parameter, int row) {
    auto* box = new ComboBox;
    for (const Choice& choice : parameter.choices) {
        box->addItem(toQString(choice.title), toQString(choice.name));
    }
    box->setCurrentIndex(box->findData(toQString(valueText(valueOf(parameter)))));
    connect(box, &QComboBox::currentIndexChanged, this,
            [this, parameter](int index) { take(parameter, parameter.choices.at(index).name); });
    grid_->addWidget(box, row, 1, 1, 2);
    return box;
}

QWidget* ParameterForm::addNumber(const Parameter& parameter, int row, const ImageShape& input) {
    const Parameter::Range usual = parameter.usualFor(input);
    const double low = usual.minimum;
    const double high = usual.maximum;
    const Notches notches(low, high, parameter.kind == Parameter::Kind::Integer);
    // A word stands for the whole of its unit: white, or the input's side.
    const double ofWord = high / (parameter.choices.empty() ? 1 : parameter.usual.maximum);
    const auto notchOf = [=](const Value& value) {
        return notches.of(std::holds_alternative<double>(value) ? std::get<double>(value) : ofWord);
    };

    auto* slider = new QSlider(Qt::Horizontal);
    slider->setObjectName(toQString(parameter.name + "-slider"));
    slider->setAccessibleName(tr("%1 slider").arg(toQString(parameter.title)));
    slider->setRange(notchOf(low), notchOf(high));
    slider->setSingleStep(std::max((slider->maximum() - slider->minimum()) / 500, 1));
    slider->setPageStep(10 * slider->singleStep());
    slider->setValue(notchOf(valueOf(parameter)));
    auto* field = new QLineEdit(toQString(valueText(valueOf(parameter))));
    field->setAlignment(Qt::AlignRight);
    field->setFixedWidth(fontMetrics().horizontalAdvance("-000000") + 16);
    field->setToolTip(toQString(parameter.allowedText()));
    grid_->addWidget(slider, row, 1);
    grid_->addWidget(field, row, 2);

    // Each key applies what has been typed so far, so "100" passes through 10. A refused text restores this
    // value.
    const auto beforeTyping = std::make_shared<Value>(valueOf(parameter));
    const auto adopt = [=, this](const Value& value) {
        const QSignalBlocker quiet(slider);
        slider->setValue(notchOf(value));
        take(parameter, value);
    };
    connect(slider, &QSlider::valueChanged, this, [=, this](int notch) {
        *beforeTyping = notches.valueAt(notch);
        field->setText(toQString(valueText(notches.valueAt(notch))));
        take(parameter, notches.valueAt(notch));
    });
    // Half-typed text is no mistake yet, so a complaint waits until the typing has ended.
    const auto read = [=, this](bool ended) {
        try {
            const std::string text = field->text().trimmed().toStdString();
            const bool meansWord = ended && text.empty() && !parameter.choices.empty();
            adopt(meansWord ? parameter.defaultValue : parameter.parse(text));
            if (meansWord) {
                field->setText(toQString(valueText(parameter.defaultValue)));
            }
            *beforeTyping = ended ? valueOf(parameter) : *beforeTyping;
        } catch (const Error& error) {
            if (ended) {
                adopt(*beforeTyping);
                field->setText(toQString(valueText(*beforeTyping)));
                complain(toQString(error.message()));
            }
        }
    };
    connect(field, &QLineEdit::textEdited, this, [read] { read(false); });
    connect(field, &QLineEdit::editingFinished, this, [read] { read(true); });
    return field;
}

} // namespace gridlens
