#include "app/widgets/parameter_form.hpp"

#include "app/common/qt_text.hpp"
#include "app/widgets/controls.hpp"
#include "gpu/core/error.hpp"

#include <QComboBox>
#include <QGridLayout>
#include <QLineEdit>
#include <QSlider>

#include <cmath>

namespace gridlens {

ParameterForm::ParameterForm(const std::vector<Parameter>& parameters, Values values, PixelFormat format,
                             QWidget* parent)
    : QWidget(parent), values_(std::move(values)), grid_(new QGridLayout(this)),
      problem_(makeLabel({}, "bad")) {
    grid_->setContentsMargins({});
    grid_->setVerticalSpacing(5);
    grid_->setColumnStretch(1, 1);
    int row = 0;
    for (const Parameter& parameter : parameters) {
        if (parameter.needsAlpha && !format.hasAlpha()) {
            continue;
        }
        QLabel* label = makeLabel(toQString(parameter.title));
        grid_->addWidget(label, row, 0);
        QWidget* control = parameter.kind == Parameter::Kind::Choice
                               ? addChoice(parameter, row)
                               : addNumber(parameter, row, format.white());
        control->setObjectName(toQString(parameter.name));
        control->setAccessibleName(label->text());
        label->setBuddy(control);
        ++row;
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
        Q_EMIT edited();
    }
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

QWidget* ParameterForm::addNumber(const Parameter& parameter, int row, double white) {
    const double unit = parameter.inStoredUnits ? white : 1;
    const double low = parameter.usual.minimum * unit;
    const double high = parameter.usual.maximum * unit;
    const double notchesPerUnit = parameter.kind == Parameter::Kind::Integer || high - low > 100 ? 1 : 100;
    const auto notchOf = [=](const Value& value) {
        return qRound(std::clamp(std::get<double>(value), low, high) * notchesPerUnit);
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

    // Each key runs what has been typed so far, so "100" passes through 10. A refusal goes back to this.
    const auto beforeTyping = std::make_shared<Value>(valueOf(parameter));
    const auto adopt = [=, this](const Value& value) {
        const QSignalBlocker quiet(slider);
        slider->setValue(notchOf(value));
        take(parameter, value);
    };
    connect(slider, &QSlider::valueChanged, this, [=, this](int notch) {
        *beforeTyping = notch / notchesPerUnit;
        field->setText(toQString(valueText(notch / notchesPerUnit)));
        take(parameter, notch / notchesPerUnit);
    });
    // Half-typed text is no mistake yet, so a complaint waits until the typing has ended.
    const auto read = [=, this](bool ended) {
        try {
            adopt(parameter.parse(field->text().trimmed().toStdString()));
            *beforeTyping = ended ? valueOf(parameter) : *beforeTyping;
        } catch (const Error& error) {
            if (ended) {
                adopt(*beforeTyping);
                field->setText(toQString(valueText(*beforeTyping)));
                problem_->setText(toQString(error.message()));
                problem_->show();
            }
        }
    };
    connect(field, &QLineEdit::textEdited, this, [read] { read(false); });
    connect(field, &QLineEdit::editingFinished, this, [read] { read(true); });
    return field;
}

} // namespace gridlens
