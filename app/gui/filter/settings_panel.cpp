#include "app/gui/filter/settings_panel.hpp"

#include "app/common/qt_text.hpp"
#include "app/gui/window/menu_building.hpp"
#include "app/session/session.hpp"
#include "app/widgets/controls.hpp"
#include "app/widgets/forms/parameter_form.hpp"
#include "app/widgets/forms/work_group_picker.hpp"
#include "gpu/operations/catalog.hpp"

#include <QBoxLayout>
#include <QComboBox>
#include <QPushButton>
#include <QStandardItemModel>
#include <QTextDocument>

#include <span>

namespace gridlens {
namespace {

QLabel* wrappingLabel(const QString& name, const QString& tone) {
    QLabel* label = makeLabel({}, tone);
    label->setObjectName(name);
    label->setWordWrap(true);
    return label;
}

} // namespace

SettingsPanel::SettingsPanel(Session& session)
    : session_(session), layout_(new QVBoxLayout), summary_(wrappingLabel("summary", "quiet")),
      groups_(wrappingLabel("groups", {})), launchDetails_(wrappingLabel("launch-details", "quiet")) {
    setObjectName("settings");
    setFocusPolicy(Qt::NoFocus);
    setWidgetResizable(true);
    setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    setFixedWidth(std::max(fontMetrics().horizontalAdvance("1,666,560 groups × 1,024 work-items") + 76, 300));
    auto* content = new QWidget;
    content->setLayout(layout_);
    setWidget(content);
    layout_->setContentsMargins(14, 0, 14, 4);
    layout_->setSpacing(5);

    operations_ = addChoice("operation", tr("&OPERATION"));
    for (const Operation& operation : catalog()) {
        operations_->addItem(toQString(operation.title), toQString(operation.name));
    }
    layout_->addWidget(summary_);
    kernels_ = addChoice("kernel", tr("&KERNEL"));
    workGroup_ = new WorkGroupPicker;
    addSection(tr("&WORK-GROUP SIZE"), workGroup_);
    addTuningButtons();
    addLaunchCard();
    transfers_ = addChoice("transfer", tr("&TRANSFER"));
    for (const TransferMode mode : allTransferModes) {
        transfers_->addItem(toQString(transferModeTitle(mode)));
    }
    layout_->addStretch();

    connect(operations_, &QComboBox::activated, this,
            [this](int index) { session_.setOperation(catalog().at(index).name); });
    connect(kernels_, &QComboBox::activated, this, [this](int index) {
        Step step = session_.step();
        step.variant = kernels_->itemData(index).toString().toStdString();
        session_.setStep(step);
    });
    connect(workGroup_, &WorkGroupPicker::picked, this, [this](const WorkGroup& group) {
        Step step = session_.step();
        step.workGroup = group;
        session_.setStep(step);
    });
    connect(transfers_, &QComboBox::activated, this,
            [this](int index) { session_.setTransfer(allTransferModes.at(index)); });
    connect(&session, &Session::settingsChanged, this, &SettingsPanel::refresh);
    refresh();
}

void SettingsPanel::addSection(const QString& heading, QWidget* control) {
    QLabel* label = makeLabel(heading);
    label->setProperty("role", "heading");
    label->setBuddy(control->focusProxy() != nullptr ? control->focusProxy() : control);
    layout_->addSpacing(6);
    layout_->addWidget(label);
    layout_->addWidget(control);
    const QString words = withoutBracketedMnemonic(heading).remove('&');
    control->setAccessibleName(words.left(1) + words.mid(1).toLower());
}

QComboBox* SettingsPanel::addChoice(const QString& name, const QString& heading) {
    auto* box = new ComboBox;
    box->setObjectName(name);
    box->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);
    addSection(heading, box);
    return box;
}

void SettingsPanel::addTuningButtons() {
    auto* row = new QHBoxLayout;
    row->setSpacing(4);
    layout_->addLayout(row);
    const auto addButton = [row](const QString& name, const QString& text, const QString& explanation) {
        auto* button = new QPushButton(text);
        button->setObjectName(name);
        button->setProperty("role", "compact");
        button->setToolTip(explanation);
        row->addWidget(button, 1);
        return button;
    };
    QPushButton* find = addButton(
        "find-fastest-button", {},
        tr("Try the kernels in many work-group sizes, and remember the fastest as Automatic (Ctrl+F)"));
    QPushButton* forget =
        addButton("forget-fastest-button", tr("Forget the fastest"),
                  tr("Make Automatic the default again, for this operation on this device"));
    connect(find, &QPushButton::clicked, this, [this] {
        if (session_.isTuning()) {
            session_.cancel();
        } else {
            session_.tune();
        }
    });
    connect(forget, &QPushButton::clicked, &session_, &Session::forgetWinners);
    const auto refreshButtons = [this, find, forget] {
        find->setText(session_.isTuning() ? tr("Stop the search") : tr("Find fastest"));
        find->setEnabled(session_.canMeasure());
        forget->setEnabled(session_.hasWinner());
    };
    connect(&session_, &Session::runChanged, this, refreshButtons);
    refreshButtons();
}

void SettingsPanel::addLaunchCard() {
    auto* card = new QFrame;
    card->setObjectName("launch");
    card->setAccessibleName(tr("Launch"));
    groups_->setProperty("role", "strong");
    auto* lines = new QVBoxLayout(card);
    lines->setContentsMargins(11, 8, 8, 8);
    lines->setSpacing(3);
    lines->addWidget(groups_);
    lines->addWidget(launchDetails_);
    layout_->addSpacing(3);
    layout_->addWidget(card);
}

void SettingsPanel::refresh() {
    operations_->setCurrentIndex(operations_->findData(toQString(session_.step().operation)));
    summary_->setText(toQString(findOperation(session_.step().operation).summary));
    transfers_->setCurrentIndex(static_cast<int>(session_.transfer()));
    refreshForm();
    refreshKernels();
    refreshLaunch();
}

void SettingsPanel::refreshForm() {
    const Step step = session_.kernels().resolved(session_.step());
    const PixelFormat format = session_.stepInput().value_or(ImageShape()).format;
    if (form_ != nullptr && formOperation_ == step.operation && formFormat_ == format &&
        form_->values() == step.values) {
        return;
    }
    formOperation_ = step.operation;
    formFormat_ = format;
    if (form_ != nullptr) {
        form_->disconnect(this); // the form would report an edit as it loses the focus
        delete form_;
    }
    const std::vector<Parameter> parameters = findOperation(step.operation).parametersFor(step.values);
    form_ = new ParameterForm(parameters, step.values, format);
    layout_->insertWidget(layout_->indexOf(summary_) + 1, form_);
    form_->setVisible(!parameters.empty());
    QWidget* previous = operations_;
    for (QWidget* control : form_->findChildren<QWidget*>(Qt::FindDirectChildrenOnly)) {
        if (control->focusPolicy() != Qt::NoFocus) {
            setTabOrder(std::exchange(previous, control), control);
        }
    }
    connect(form_, &ParameterForm::imageWanted, this, &SettingsPanel::imageWanted);
    connect(form_, &ParameterForm::sourceWanted, &session_.kernels(), &UserKernels::wanted);
    connect(form_, &ParameterForm::edited, this, [this](const std::string& key) {
        Step edited = session_.step();
        edited.values[key] = form_->values().at(key);
        session_.setStep(edited);
    });
}

QString SettingsPanel::automaticTitle() const {
    Step step = session_.step();
    step.variant = autoVariant;
    const auto outcome = session_.plan(step);
    const Plan* plan = outcome ? std::get_if<Plan>(&*outcome) : nullptr;
    if (plan == nullptr) {
        return tr("Automatic");
    }
    const bool remembered = step.workGroup == WorkGroup() && session_.hasWinner();
    return (remembered ? tr("Automatic: %1, as remembered") : tr("Automatic: %1"))
        .arg(toQString(plan->variant));
}

void SettingsPanel::refreshKernels() {
    const Step& step = session_.step();
    const Operation& operation = findOperation(step.operation);
    const auto* model = qobject_cast<QStandardItemModel*>(kernels_->model());
    // If the automatic variant cannot run either, the step's values are at fault, and no variant is disabled.
    const auto automatic = session_.plan({step.operation, step.values});
    const bool anyRuns = automatic && std::holds_alternative<Plan>(*automatic);
    kernels_->clear();
    for (const std::string& name : operation.variantNames()) {
        // The plan uses the automatic work-group size, so that a failure is the variant's own.
        const auto outcome = session_.plan({step.operation, step.values, name});
        const Plan* plan = outcome ? std::get_if<Plan>(&*outcome) : nullptr;
        const QString title =
            name == autoVariant ? automaticTitle() : toQString(operation.variant(name).title);
        kernels_->addItem(title, toQString(name));
        if (outcome && plan == nullptr && name != autoVariant && anyRuns) {
            QStandardItem* item = model->item(kernels_->count() - 1);
            item->setText(tr("%1: unavailable").arg(title.section(':', 0, 0)));
            item->setToolTip(Qt::convertFromPlainText(toQString(std::get<Error>(*outcome).message()),
                                                      Qt::WhiteSpaceNormal));
            item->setEnabled(false);
        }
    }
    kernels_->setCurrentIndex(kernels_->findData(toQString(step.variant)));
}

void SettingsPanel::refreshLaunch() {
    const auto outcome = session_.plan(session_.step());
    const Plan* plan = outcome ? std::get_if<Plan>(&*outcome) : nullptr;
    QStringList lines;
    if (plan == nullptr) {
        lines << (outcome ? tr("Cannot be launched") : tr("Nothing to launch"));
        lines << (outcome ? toQString(std::get<Error>(*outcome).message())
                          : tr("It takes an image, a device, and earlier steps that run."));
    } else {
        const Launch& first = plan->launches.front();
        for (const Message& line : describeLaunch(first)) {
            lines << toQString(line);
        }
        for (const Launch& launch : std::span(plan->launches).subspan(1)) {
            lines << tr("then %1").arg(toQString(describeLaunch(launch).front()));
        }
    }
    setTone(groups_, outcome && plan == nullptr ? "bad" : "");
    groups_->setText(lines.takeFirst());
    launchDetails_->setText(lines.join('\n'));

    const int inputDepth = session_.stepInput().value_or(ImageShape()).depth;
    workGroup_->present(session_.step().workGroup,
                        plan != nullptr ? plan->launches.back().local : std::nullopt,
                        session_.device() != nullptr ? session_.device()->maxWorkGroup : 1024,
                        (plan != nullptr ? plan->output.depth : inputDepth) > 1);
}

} // namespace gridlens
