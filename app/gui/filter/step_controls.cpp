#include "app/gui/filter/step_controls.hpp"

#include "app/common/qt_text.hpp"
#include "app/session/session.hpp"
#include "app/widgets/controls.hpp"
#include "app/widgets/forms/parameter_form.hpp"
#include "app/widgets/forms/step_list.hpp"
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

StepControls::StepControls(Session& session, QAction* sweep, QAction* fusion)
    : session_(session), layout_(new QVBoxLayout), operations_(new ComboBox),
      summary_(wrappingLabel("summary", "quiet")), kernels_(new ComboBox), workGroup_(new WorkGroupPicker),
      groups_(wrappingLabel("groups", {})), launchDetails_(wrappingLabel("launch-details", "quiet")),
      finding_(wrappingLabel("finding", {})) {
    setObjectName("settings");
    operations_->setObjectName("operation");
    operations_->setAccessibleName(tr("Operation"));
    operations_->setToolTip(tr("Change this step's operation"));
    for (const Operation& operation : catalog()) {
        operations_->addItem(toQString(operation.title), toQString(operation.name));
    }
    operations_->setFixedHeight(StepList::titleHeight(fontMetrics()) - 8);
    kernels_->setObjectName("kernel");
    for (QComboBox* box : {operations_, kernels_}) {
        box->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);
    }
    auto* title = new QHBoxLayout;
    title->setContentsMargins(StepList::titleMargins(fontMetrics()));
    title->addWidget(operations_);
    auto* card = new QVBoxLayout(this);
    card->setContentsMargins(0, 4, 0, 10);
    card->setSpacing(2);
    card->addLayout(title);
    card->addLayout(layout_);
    layout_->setContentsMargins(12, 0, 12, 0);
    layout_->setSpacing(4);
    layout_->addWidget(summary_);
    layout_->addWidget(finding_);
    addRectangleHelp();
    addField(tr("Kernel"), kernels_);
    addField(tr("Work-group size"), workGroup_);
    layout_->addWidget(groups_);
    layout_->addWidget(launchDetails_);
    fusion_ = new QPushButton(tr("Compare with unfused ›"));
    fusion_->setObjectName("compare-fusion-button");
    fusion_->setProperty("role", "flat");
    fusion_->setToolTip(fusion->toolTip());
    layout_->addWidget(fusion_, 0, Qt::AlignLeft);
    connect(fusion_, &QPushButton::clicked, fusion, &QAction::trigger);
    addTuningButtons(sweep);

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
    for (const auto& [keys, control] : {std::pair<const char*, QWidget*>{"Alt+O", operations_},
                                        {"Alt+K", kernels_},
                                        {"Alt+W", workGroup_}}) {
        focusOnKeys(QKeySequence(keys), control);
    }
    connect(&session, &Session::settingsChanged, this, &StepControls::refresh);
    connect(&session, &Session::runChanged, this, [this] {
        if (session_.run().measurement) { // which tells what was fused, and what a step has found
            refreshLaunch();
        }
    });
    refresh();
}

void StepControls::setBrief(bool isBrief) {
    summary_->setHidden(isBrief);
}

void StepControls::addRectangleHelp() {
    rectangleHelp_ = new QWidget;
    auto* whole = new QPushButton(tr("Whole image"));
    whole->setObjectName("whole-image-button");
    whole->setProperty("role", "flat");
    auto* row = new QHBoxLayout(rectangleHelp_);
    row->setContentsMargins({});
    row->addWidget(makeLabel(tr("Or drag on the picture."), "quiet"), 1);
    row->addWidget(whole);
    layout_->addWidget(rectangleHelp_);
    connect(whole, &QPushButton::clicked, this, [this] {
        Step step = session_.step();
        step.values.clear();
        session_.setStep(step);
    });
}

void StepControls::addField(const QString& name, QWidget* control) {
    QLabel* label = makeLabel(name, "quiet");
    label->setProperty("role", "field");
    label->setBuddy(control);
    control->setAccessibleName(name);
    layout_->addSpacing(2);
    layout_->addWidget(label);
    layout_->addWidget(control);
}

void StepControls::addTuningButtons(QAction* sweep) {
    auto* row = new QHBoxLayout;
    row->setSpacing(2);
    layout_->addSpacing(2);
    layout_->addLayout(row);
    const auto makeButton = [](const QString& name, const char* role, const QString& text,
                               const QString& explanation) {
        auto* button = new QPushButton(text);
        button->setObjectName(name);
        button->setProperty("role", role);
        button->setToolTip(explanation);
        return button;
    };
    QPushButton* find = makeButton(
        "find-fastest-button", "strong", {},
        tr("Try the kernels in many work-group sizes, and remember the fastest as Automatic (Ctrl+F)"));
    QPushButton* chart = makeButton("chart-sizes-button", "flat", tr("Chart all sizes ›"), sweep->toolTip());
    QPushButton* forget =
        makeButton("forget-fastest-button", "flat", tr("Forget the fastest"),
                   tr("Make Automatic the default again, for this operation on this device"));
    row->addWidget(find);
    row->addStretch();
    row->addWidget(chart);
    layout_->addWidget(forget, 0, Qt::AlignLeft);
    connect(find, &QPushButton::clicked, this, [this] {
        if (session_.isTuning()) {
            session_.cancel();
        } else {
            session_.tune();
        }
    });
    connect(chart, &QPushButton::clicked, sweep, &QAction::trigger);
    connect(forget, &QPushButton::clicked, &session_, &Session::forgetWinners);
    const auto refreshButtons = [=, this] {
        find->setText(session_.isTuning() ? tr("Stop tuning") : tr("Find fastest"));
        find->setEnabled(session_.canMeasure());
        chart->setEnabled(session_.canMeasure());
        forget->setVisible(session_.hasWinner());
    };
    connect(&session_, &Session::runChanged, this, refreshButtons);
    refreshButtons();
}

void StepControls::refresh() {
    operations_->setCurrentIndex(operations_->findData(toQString(session_.step().operation)));
    summary_->setText(toQString(findOperation(session_.step().operation).summary));
    rectangleHelp_->setVisible(findOperation(session_.step().operation).valuesForRectangle != nullptr);
    refreshForm();
    refreshKernels();
    refreshLaunch();
}

void StepControls::refreshForm() {
    const Step step = session_.kernels().resolved(session_.step());
    const ImageShape input = session_.stepInput().value_or(ImageShape{1, 1});
    if (form_ != nullptr && formOperation_ == step.operation && formInput_ == input &&
        form_->values() == step.values) {
        return;
    }
    formOperation_ = step.operation;
    formInput_ = input;
    if (form_ != nullptr) {
        form_->disconnect(this); // the form would report an edit as it loses the focus
        delete form_;
    }
    const std::vector<Parameter> parameters = findOperation(step.operation).parametersFor(step.values);
    form_ = new ParameterForm(parameters, step.values, input);
    layout_->insertWidget(layout_->indexOf(summary_) + 1, form_);
    form_->setVisible(!parameters.empty());
    QWidget* previous = operations_;
    for (QWidget* control : form_->findChildren<QWidget*>(Qt::FindDirectChildrenOnly)) {
        if (control->focusPolicy() != Qt::NoFocus) {
            setTabOrder(std::exchange(previous, control), control);
        }
    }
    connect(form_, &ParameterForm::imageWanted, this, &StepControls::imageWanted);
    connect(form_, &ParameterForm::sourceWanted, &session_.kernels(), &UserKernels::wanted);
    connect(form_, &ParameterForm::edited, this, [this](const std::string& key) {
        Step edited = session_.step();
        edited.values[key] = form_->values().at(key);
        session_.setStep(edited);
    });
}

QString StepControls::automaticTitle() const {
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

void StepControls::refreshKernels() {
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

void StepControls::refreshLaunch() {
    const auto outcome = session_.plan(session_.step());
    const Plan* plan = outcome ? std::get_if<Plan>(&*outcome) : nullptr;
    const std::optional<FusedRun> fused = session_.run().measurement ? session_.fusedRun() : std::nullopt;
    const StepReport* ran = session_.stepReport();
    const std::optional<StepFinding> finding =
        ran != nullptr ? findingOf(session_.step(), *ran) : std::nullopt;
    finding_->setText(finding ? toQString(finding->sentence) : QString());
    finding_->setVisible(finding.has_value());
    fusion_->setVisible(fused.has_value());
    QStringList lines;
    if (fused) {
        lines << tr("Steps %1 to %2 run as one kernel").arg(fused->first).arg(fused->last)
              << toQString(describeLaunch(fused->plan->launches.back()).front());
    } else if (plan == nullptr) {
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

    workGroup_->present(session_.step().workGroup,
                        plan != nullptr ? plan->pickedLaunch().local : std::nullopt,
                        session_.device() != nullptr ? session_.device()->maxWorkGroup : 1024);
}

} // namespace gridlens
