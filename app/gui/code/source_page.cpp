#include "app/gui/code/source_page.hpp"

#include "app/common/qt_text.hpp"
#include "app/gui/code/kernel_bar.hpp"
#include "app/gui/code/trace_panel.hpp"
#include "app/gui/code/trace_words.hpp"
#include "app/session/run/tracing.hpp"
#include "app/session/session.hpp"
#include "app/session/user_kernels/kernel_listing.hpp"
#include "app/widgets/controls.hpp"
#include "app/widgets/editor/code_editor.hpp"
#include "app/widgets/view_state.hpp"
#include "gpu/operations/catalog.hpp"
#include "gpu/operations/user_kernel/proposal.hpp"
#include "gpu/platform/confinement.hpp"

#include <QBoxLayout>

#include <algorithm>

namespace gridlens {
namespace {

/// The plan that the selected step ran with; null until it has run.
const Plan* planThatRan(const Session& session) {
    const StepReport* report = session.stepReport();
    return report != nullptr ? &report->plan : nullptr;
}

/// The compiler's errors in the selected step's kernel, if that kernel failed to build.
std::vector<SourceProblem> buildProblems(const Session& session) {
    const std::optional<Error>& failure = session.run().failure;
    if (!failure || failure->kind() != ErrorKind::Build ||
        !session.editor().pipeline()[session.editor().selected()].enabled) {
        return {};
    }
    const auto kernels =
        std::ranges::count_if(session.steps(), [](const Step& step) { return holdsUserKernel({step}); });
    const bool isNamed =
        failure->message().english().find(" " + UserKernels::nameOf(session.step())) != std::string::npos;
    return kernels == 1 || isNamed ? problemsIn(failure->buildLog()) : std::vector<SourceProblem>();
}

} // namespace

SourcePage::SourcePage(Session& session) : SourcePage(session, new CodeEditor) {}

SourcePage::SourcePage(Session& session, CodeEditor* code)
    : ChartPage(session, "source", code), code_(code),
      bar_(new KernelBar(session, [this] { return KernelFiles(this->session(), files()); })),
      title_(new LineLabel), panel_(new TracePanel(session)), launches_(addPicker(tr("Launch"))),
      files_(addPicker(tr("File to show"))) {
    code_->setAccessibleName(tr("Kernel source"));
    launches_->setObjectName("source-launches");
    files_->setPlaceholderText(tr("No kernel"));
    title_->setObjectName("kernel-title");
    title_->setAlignment(Qt::AlignCenter);
    setTone(title_, "quiet");
    controls()->insertWidget(0, bar_);
    controls()->addStretch();
    addBelowBody(panel_);

    UserKernels* kernels = &session.kernels();
    connect(code_, &CodeEditor::edited, kernels,
            [kernels](const QString& text) { kernels->type(text.toStdString()); });
    connect(code_, &CodeEditor::saveWanted, this, [this] { KernelFiles(this->session(), files()).save(); });
    connect(bar_, &KernelBar::comparisonWanted, this, &SourcePage::comparisonWanted);
    connect(bar_, &KernelBar::announced, this, &SourcePage::announced);
    connect(kernels, &UserKernels::wanted, this, [this] {
        Q_EMIT wanted();
        code_->setFocus();
    });
    connect(kernels, &UserKernels::reloaded, this, [this](const QString& name) {
        Q_EMIT announced(tr("%1 has changed, and was loaded again").arg(name));
    });
    Tracing* tracing = &session.tracing();
    connect(bar_, &KernelBar::linesProposed, code_, &CodeEditor::prependLines);
    connect(code_, &CodeEditor::lineClicked, tracing, &Tracing::goToLine);
    connect(panel_, &TracePanel::lineWanted, code_, &CodeEditor::goToLine);
    connect(this, &ChartPage::linkClicked, this, [=, this](const QString& line) {
        tracing->goToLine(line.toInt());
        code_->goToLine(line.toInt());
    });
    connect(launches_, &QComboBox::activated, tracing, &Tracing::chooseLaunch);
    connect(tracing, &Tracing::changed, this, &SourcePage::invalidate);
    connect(
        &session, &Session::runChanged, this,
        [=, this] {
            if (isVisible()) {
                tracing->renew();
            }
        },
        Qt::QueuedConnection);
    connect(&session, &Session::settingsChanged, this, &SourcePage::invalidate);
    connect(&session, &Session::runChanged, this, &SourcePage::invalidate);
}

void SourcePage::keepState(ViewState& state) {
    ChartPage::keepState(state);
    code_->keepState(state);
    panel_->keepState(state);
}

void SourcePage::showEvent(QShowEvent* event) {
    ChartPage::showEvent(event);
    QMetaObject::invokeMethod(&session().tracing(), &Tracing::renew, Qt::QueuedConnection);
    Q_EMIT visibilityChanged();
}

void SourcePage::hideEvent(QHideEvent* /*event*/) {
    Q_EMIT visibilityChanged();
}

bool SourcePage::showTrace(bool isOfText) {
    const Tracing& tracing = session().tracing();
    const bool shows = isOfText && tracing.result();
    code_->setRemarks(shows ? TraceWords::remarks(session(), palette()) : QMap<int, CodeEditor::Remark>(),
                      shows ? tracing.line() : 0);
    if (shows) {
        setLinkedSentence(TraceWords::cause(session()) + "<br>" +
                          TraceWords::subject(session()).toHtmlEscaped());
    }
    return shows;
}

void SourcePage::fillLaunches(const Plan* plan) {
    QStringList entries;
    for (std::size_t i = 0; plan != nullptr && i < plan->launches.size(); ++i) {
        entries << tr("Launch %1 of %2: %3")
                       .arg(i + 1)
                       .arg(plan->launches.size())
                       .arg(toQString(plan->launches[i].kernel.name));
    }
    fillPicker(launches_, entries, static_cast<int>(session().tracing().launch()));
    launches_->setVisible(entries.size() > 1 && !showsLessonsKernel());
}

QWidget* SourcePage::title() const {
    return title_;
}

bool SourcePage::explainsFailure() const {
    const std::optional<Error>& failure = session().run().failure;
    return isVisible() && failure && holdsUserKernel({session().step()}) &&
           (failure->kind() == ErrorKind::Build ? !buildProblems(session()).empty()
                                                : failure->buildLog().empty());
}

void SourcePage::setBesideLesson(bool isBeside) {
    if (std::exchange(isBesideLesson_, isBeside) != isBeside) {
        invalidate();
    }
}

bool SourcePage::showsLessonsKernel() const {
    return isBesideLesson_ && session().kernels().isOfLesson(session().step());
}

void SourcePage::refresh() {
    const bool editing = holdsUserKernel({session().step()});
    bar_->refresh();
    bar_->setHidden(showsLessonsKernel());
    files_->setVisible(!editing);
    if (const bool readOnly = !editing || showsLessonsKernel(); code_->isReadOnly() != readOnly) {
        code_->setReadOnly(readOnly);
    }
    if (editing) {
        showEditor();
    } else {
        showBuiltIn();
    }
}

void SourcePage::showEditor() {
    const UserKernels& kernels = session().kernels();
    const Step& step = session().step();
    const QString name = toQString(UserKernels::nameOf(step));
    fillLaunches(planThatRan(session()));
    title_->present(kernels.isUnsaved(step) ? tr("%1, not saved").arg(name) : name);
    if (code_->present(toQString(kernels.typedTextOf(step)), std::exchange(edited_, name) == name)) {
        marked_.clear();
    }
    const std::vector<SourceProblem> problems = knownProblems();
    mark(problems);
    panel_->refresh(problems);
    const bool isAsRun = kernels.typedTextOf(step) == kernels.runningTextOf(step);
    if (!showTrace(isAsRun) || !problems.empty() || kernels.hasConflict(step)) {
        showState(problems);
    }
}

std::vector<SourceProblem> SourcePage::knownProblems() const {
    const UserKernels& kernels = session().kernels();
    std::vector<SourceProblem> problems = buildProblems(session());
    if (problems.empty() && kernels.findings().text == kernels.runningTextOf(session().step())) {
        problems = kernels.findings().problems;
    }
    const std::shared_ptr<const TraceResult>& traced = session().tracing().result();
    return problems.empty() && traced ? traced->problems : problems;
}

void SourcePage::mark(const std::vector<SourceProblem>& problems) {
    std::vector<CodeEditor::Mark> marks;
    QString all;
    for (const SourceProblem& problem : problems) {
        if (problem.line > 0) {
            marks.push_back({problem.line, problem.column, toQString(problem.message)});
            all += QString::number(problem.line) + marks.back().message;
        }
    }
    // Unchanged problems are not marked again, because their marks have moved with the edited lines.
    if (std::exchange(marked_, all) != all) {
        code_->setMarks(marks);
    }
}

QString SourcePage::stateOfKernel(const std::vector<SourceProblem>& problems, QString& tone) const {
    const UserKernels& kernels = session().kernels();
    const Step& step = session().step();
    const std::optional<Error>& failure = session().run().failure;
    const std::string typed = kernels.typedTextOf(step);
    const bool isEdited = typed != kernels.runningTextOf(step);
    if (kernels.awaitsConsent(step)) {
        tone = "bad";
        return tr("This kernel waits for you. Read it first.") + ' ' + toQString(confinementText());
    }
    if (!proposedLines(typed).empty() && typed.find("void filter") == std::string::npos) {
        return tr(
            "Nothing says how to launch this kernel. “Add launch lines” proposes some from its signature.");
    }
    if (isEdited && proposedLines(typed) != proposedLines(kernels.runningTextOf(step))) {
        return tr("Check the launch lines, which may be a guess. Ctrl+Enter runs them.");
    }
    if (!problems.empty()) {
        const SourceProblem& first = problems.front();
        const QString message = toQString(first.message);
        const QString placed = first.line > 0 ? tr("Line %1: %2").arg(first.line).arg(message) : message;
        tone = "bad";
        return problems.size() > 1 ? tr("%1 (the first of %2)").arg(placed, QString::number(problems.size()))
                                   : placed;
    }
    if (failure) {
        tone = failure->kind() == ErrorKind::Cancelled ? "" : "bad";
        return tone.isEmpty() ? tr("Stopped. Ctrl+Enter runs it again.") : toQString(failure->message());
    }
    if (isEdited) {
        return tr("The picture is of the text before your changes. Ctrl+Enter runs them.");
    }
    if (kernels.findings().step == kernels.resolved(step) &&
        kernels.findings().input == session().stepInput()) {
        tone = "good";
        return tr("Oclgrind found no stray access and no race, on small crops with these values.");
    }
    return introduction();
}

void SourcePage::showState(const std::vector<SourceProblem>& problems) {
    const UserKernels& kernels = session().kernels();
    const Step& step = session().step();
    QString tone;
    QStringList lines{stateOfKernel(problems, tone)};
    if (kernels.lostBytes(step)) {
        lines << tr("%1 is not UTF-8, so some letters cannot be shown. Saving makes a new file, and leaves "
                    "this one as it is.")
                     .arg(edited_);
    }
    if (kernels.hasConflict(step)) {
        lines.prepend(tr("Another program has changed %1. Your edits are still here, and File → Load the "
                         "file's text fetches the other.")
                          .arg(edited_));
        tone = "bad";
    }
    setSentence(lines.join('\n'), tone);
}

QString SourcePage::introduction() const {
    const UserKernels& kernels = session().kernels();
    if (showsLessonsKernel()) {
        return tr("The lines with //@ launch the kernel. F9 lets you change it.");
    }
    const UserKernels::Original* original = kernels.originalOf(session().step());
    if (original == nullptr || original->text != kernels.runningTextOf(session().step())) {
        return tr("Ctrl+Enter runs your changes. “// param strength 0 4 1” makes a slider.");
    }
    return tr("The kernel of “%1”, with the lines that launch and check it. Change it, and press Ctrl+Enter.")
        .arg(toQString(findOperation(original->step.operation).title));
}

void SourcePage::showBuiltIn() {
    edited_.clear();
    title_->present({});
    mark({});
    const std::optional<Outcome<Plan>> planned = session().plan(session().step());
    const Plan* ran = planThatRan(session());
    const Plan* plan = ran == nullptr && planned ? std::get_if<Plan>(&*planned) : ran;
    fillLaunches(plan);
    panel_->refresh({});
    if (plan == nullptr) {
        showTrace(false);
        fillPicker(files_, {}, -1);
        code_->present({}, false);
        setSentence(planned ? toQString(std::get<Error>(*planned).message())
                            : tr("Which kernel runs depends on the image and the device."));
        return;
    }
    if (const std::optional<FusedRun> fused = session().fusedRun(); fused && !session().tracing().result()) {
        showTrace(false);
        launches_->hide();
        showLaunch(fused->plan->launches.back());
        setSentence(tr("Steps %1 to %2 ran as this generated kernel. Tracing and “Edit a copy” take the "
                       "selected step's own.")
                        .arg(fused->first)
                        .arg(fused->last));
        return;
    }
    const Launch& launch = plan->launches.at(launches_->currentIndex());
    showLaunch(launch);
    if (!showTrace(files_->currentIndex() == 0)) {
        setSentence(
            (ran != nullptr ? tr("Each work-item ran %1 once.") : tr("Each work-item is to run %1 once."))
                .arg(toQString(launch.kernel.name)));
    }
}

void SourcePage::showLaunch(const Launch& launch) {
    QStringList entries;
    QStringList texts;
    for (const KernelFile& file : filesOf(launch.kernel)) {
        entries << (entries.isEmpty() ? toQString(file.path) : tr("Included: %1").arg(toQString(file.path)));
        texts << toQString(file.text);
    }
    entries << tr("What the host defines");
    texts << toQString(definitionsOf(launch.kernel));
    fillPicker(files_, entries, std::exchange(listed_, launch.kernel.file) == launch.kernel.file ? -1 : 0);
    code_->present(texts.at(files_->currentIndex()), false);
}

} // namespace gridlens
