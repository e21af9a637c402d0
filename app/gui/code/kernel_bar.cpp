#include "app/gui/code/kernel_bar.hpp"

#include "app/common/qt_text.hpp"
#include "app/gui/window/menu_building.hpp"
#include "app/io/native_path.hpp"
#include "app/io/pipelines/kernel_file.hpp"
#include "app/session/session.hpp"
#include "app/session/user_kernels/kernel_backups.hpp"
#include "app/widgets/controls.hpp"
#include "gpu/helper/kernel_check.hpp"
#include "gpu/operations/catalog.hpp"
#include "gpu/operations/user_kernel/proposal.hpp"

#include <QBoxLayout>
#include <QDateTime>

#include <algorithm>
#include <cmath>
#include <set>

namespace gridlens {

KernelBar::KernelBar(Session& session, std::function<KernelFiles()> files)
    : session_(session), files_(std::move(files)), row_(new QHBoxLayout(this)) {
    row_->setContentsMargins({});
    row_->setSpacing(5);
    editCopy_ = addTool("edit-copy", tr("Edit a copy"),
                        tr("Turn this step into a kernel of your own. Undo brings it back"), false);
    asPrimary(row_->itemAt(0)->widget());
    connect(editCopy_, &QAction::triggered, this, &KernelBar::editCopy);
    addRunning();
    addComparing();
    addExamples();
    addFiles();
    timeLimit_ = addToolMenu("time-limit", {}, tr("How long one run of your kernel may take"), true);
    connect(timeLimit_, &QMenu::aboutToShow, this, [this] { fillTimeLimits(timeLimit_); });
}

QAction* KernelBar::addTool(const QString& name, const QString& text, const QString& explanation,
                            bool forEditing) {
    auto* action = new QAction(text, this);
    action->setObjectName(name);
    action->setToolTip(explanation);
    QToolButton* button = makeActionButton(action);
    row_->addWidget(button);
    if (forEditing) {
        forEditing_ << button;
    }
    return action;
}

QMenu* KernelBar::addToolMenu(const QString& name, const QString& text, const QString& explanation,
                              bool forEditing) {
    auto* menu = new QMenu(text, this);
    menu->setObjectName(name + "-menu");
    menu->menuAction()->setObjectName(name);
    menu->menuAction()->setToolTip(explanation);
    QToolButton* button = makeActionButton(menu->menuAction());
    button->setPopupMode(QToolButton::InstantPopup);
    button->setProperty("role", "menu");
    row_->addWidget(button);
    if (forEditing) {
        forEditing_ << button;
    }
    return menu;
}

void KernelBar::addRunning() {
    run_ = addTool("run-kernel", {}, tr("Build the text and run it (Ctrl+Enter)"), true);
    asPrimary(forEditing_.back());
    run_->setShortcuts({QKeySequence("Ctrl+Return"), QKeySequence("Ctrl+Enter")});
    connect(run_, &QAction::triggered, this, &KernelBar::run);
    mend_ = addTool("mend-kernel", {}, {}, false);
    mendButton_ = asPrimary(row_->itemAt(row_->count() - 1)->widget());
    connect(mend_, &QAction::triggered, this, &KernelBar::mend);
    stop_ = addTool("stop-kernel", tr("Stop"), tr("End the run, even in an endless loop (Esc)"), true);
    connect(stop_, &QAction::triggered, &session_, &Session::cancel);
    check_ = addTool("check-kernel", tr("Check"),
                     tr("Run it under Oclgrind on a small crop, to find stray accesses and races"), true);
    connect(check_, &QAction::triggered, this, &KernelBar::check);
}

void KernelBar::addComparing() {
    compare_ = addToolMenu(
        "compare-kernel", tr("Compare"),
        tr("Measure your kernel and a built-in operation in turns, and compare their pictures"), true);
    original_ = addCommand(compare_, "compare-with-original", {});
    compare_->addSeparator();
    for (const Operation& operation : builtInOperations()) {
        if (std::ranges::none_of(operation.parameters, &Parameter::namesFile)) {
            addCommand(compare_, toQString("compare-with-" + operation.name), toQString(operation.title))
                ->setData(toQString(operation.name));
        }
    }
    for (QAction* action : compare_->actions()) {
        connect(action, &QAction::triggered, this,
                [this, action] { compareWith(action->data().toString().toStdString()); });
    }
}

void KernelBar::addExamples() {
    QMenu* menu =
        addToolMenu("kernel-examples", tr("Examples"), tr("Put an example in this step's place"), false);
    for (const KernelLibrary::Example& example : KernelLibrary::examples()) {
        connect(addCommand(menu, toQString("example-" + example.name), example.title), &QAction::triggered,
                this, [this, example] {
                    session_.kernels().show(
                        example.name, example.text,
                        example.imagesFor(session_.stepInput().value_or(ImageShape{1, 1})));
                    Q_EMIT announced(tr("The example has replaced the step. Undo brings that back."));
                });
    }
}

void KernelBar::addFiles() {
    QMenu* menu = addToolMenu("kernel-file", tr("File"), tr("Open or save a kernel"), false);
    connect(addCommand(menu, "open-kernel", tr("&Open a kernel…")), &QAction::triggered, this,
            [this] { files_().askToOpen(); });
    QMenu* backups = menu->addMenu(tr("&Earlier unsaved kernels"));
    backups->setObjectName("kernel-backups");
    connect(menu, &QMenu::aboutToShow, this, [this, backups] { listBackups(backups); });
    menu->addSeparator();
    save_ = addCommand(menu, "save-kernel", tr("&Save the kernel\tCtrl+S"));
    connect(save_, &QAction::triggered, this, [this] { files_().save(); });
    saveAs_ = addCommand(menu, "save-kernel-as", tr("Save the kernel &as…"));
    connect(saveAs_, &QAction::triggered, this, [this] { files_().askToSave(); });
    revert_ = addCommand(menu, "revert-kernel", tr("&Load the file's text"));
    connect(revert_, &QAction::triggered, &session_.kernels(), &UserKernels::revert);
}

void KernelBar::listBackups(QMenu* menu) {
    menu->clear();
    for (const QFileInfo& file : kernelBackups()) {
        const QString name = file.baseName() + ".cl";
        const QString when = QLocale().toString(file.lastModified(), QLocale::ShortFormat);
        menu->addAction(QString(name).replace('&', "&&") + '\t' + when, this, [=, this] {
            try {
                session_.kernels().show(name.toStdString(),
                                        readKernelFile(toNativePath(file.filePath())).text);
            } catch (const Error& error) {
                Q_EMIT announced(toQString(error.message()));
            }
        });
    }
    menu->setEnabled(!menu->isEmpty());
}

void KernelBar::fillTimeLimits(QMenu* menu) {
    menu->clear();
    const double now = session_.settings().options.timeLimit;
    for (const double seconds : std::set{1.0, 3.0, defaultTimeLimit, 30.0, 120.0, 600.0, now}) {
        QAction* action = addCommand(menu, QString("time-limit-%1").arg(seconds), tr("%1 s").arg(seconds));
        action->setCheckable(true);
        action->setChecked(seconds == now);
        connect(action, &QAction::triggered, this, [this, seconds] { session_.setTimeLimit(seconds); });
    }
}

void KernelBar::refresh() {
    const UserKernels& kernels = session_.kernels();
    const Step& step = session_.step();
    const bool editing = holdsUserKernel({step});
    const bool waits = kernels.awaitsConsent(step);
    for (QWidget* button : forEditing_) {
        button->setVisible(editing);
    }
    row_->itemAt(0)->widget()->setVisible(!editing);
    editCopy_->setEnabled(!editing && session_.stepInput() && session_.canMeasure());
    const std::optional<ImageShape> input = session_.stepInput();
    const std::optional<PixelFormat> format = editing && input ? kernels.formatWanted(*input) : std::nullopt;
    const bool lacksLines = editing && !proposedLines(kernels.typedTextOf(step)).empty();
    mend_->setText(format && !lacksLines ? tr("Convert to %1").arg(toQString(format->name()))
                                         : tr("Add launch lines"));
    mend_->setToolTip(lacksLines ? tr("Add //@ lines that are guessed from the kernel's signature")
                                 : tr("Add a step that gives the kernel the format that it expects"));
    mend_->setEnabled(lacksLines || format);
    mendButton_->setVisible(mend_->isEnabled());
    run_->setEnabled(editing);
    run_->setText(waits ? tr("Agree and run") : tr("Run"));
    stop_->setEnabled(!session_.activity().text.isEmpty());
    for (QAction* action : {check_, compare_->menuAction()}) {
        action->setEnabled(editing && !waits && session_.canMeasure());
    }
    const UserKernels::Original* original = kernels.originalOf(step);
    original_->setVisible(original != nullptr);
    if (original != nullptr) {
        original_->setText(
            tr("%1, which it was copied from").arg(toQString(findOperation(original->step.operation).title)));
    }
    save_->setEnabled(editing);
    saveAs_->setEnabled(editing);
    const std::string* inFile = kernels.fileTextOf(step);
    revert_->setEnabled(inFile != nullptr && *inFile != kernels.typedTextOf(step));
    timeLimit_->setTitle(tr("Limit %1 s").arg(session_.settings().options.timeLimit));
}

void KernelBar::editCopy() {
    try {
        session_.editCopy();
    } catch (const Error& error) {
        Q_EMIT announced(toQString(error.message()));
    }
}

void KernelBar::mend() {
    UserKernels& kernels = session_.kernels();
    if (const std::string lines = proposedLines(kernels.typedTextOf(session_.step())); !lines.empty()) {
        Q_EMIT linesProposed(toQString(lines));
    } else {
        kernels.convertInput(kernels.formatWanted(session_.stepInput().value()).value());
    }
}

void KernelBar::run() {
    const std::vector<Step> before = session_.steps();
    session_.kernels().run();
    if (session_.steps() == before) {
        session_.runAgain();
    }
}

void KernelBar::check() {
    session_.kernels().runIfTyped();
    UserKernels* kernels = &session_.kernels();
    kernels->setFindings({});
    const auto work = [kernels, text = kernels->runningTextOf(session_.step()),
                       step = kernels->resolved(session_.step())](Runner& runner, const Request& request,
                                                                  const Progress& progress,
                                                                  const Study::ToWindow& toWindow) {
        toWindow([kernels, found = UserKernels::Findings{text, step, request.input.shape(),
                                                         checkKernels(runner, request, progress).back()}] {
            kernels->setFindings(found);
        });
    };
    session_.study({tr("Checking the kernel"), Study::Scope::SelectedStep, work});
}

/// An empty `operation` stands for the step that the kernel was copied from.
void KernelBar::compareWith(const std::string& operation) {
    session_.kernels().runIfTyped();
    const UserKernels& kernels = session_.kernels();
    const UserKernels::Original* original = kernels.originalOf(session_.step());
    Step builtIn = operation.empty() && original != nullptr ? original->step : Step{operation};
    // Each parameter of the built-in step takes the value of the kernel's slider of the same name.
    const Step mine = kernels.resolved(session_.step());
    const std::vector<Parameter> sliders = findOperation(mine.operation).parametersFor(mine.values);
    for (const Parameter& parameter : findOperation(builtIn.operation).parameters) {
        const auto slider = std::ranges::find(sliders, parameter.name, &Parameter::name);
        if (slider != sliders.end() && parameter.isNumeric()) {
            const auto moved = mine.values.find(parameter.name);
            const double value =
                std::get<double>(moved != mine.values.end() ? moved->second : slider->defaultValue);
            builtIn.values[parameter.name] =
                std::clamp(parameter.kind == Parameter::Kind::Integer ? std::round(value) : value,
                           parameter.allowed.minimum, parameter.allowed.maximum);
        }
    }
    Q_EMIT comparisonWanted(builtIn);
}

} // namespace gridlens
