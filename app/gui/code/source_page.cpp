#include "app/gui/code/source_page.hpp"

#include "app/common/qt_text.hpp"
#include "app/gui/code/kernel_bar.hpp"
#include "app/session/session.hpp"
#include "app/session/user_kernels/kernel_listing.hpp"
#include "app/widgets/controls.hpp"
#include "app/widgets/editor/code_editor.hpp"
#include "app/widgets/view_state.hpp"
#include "gpu/operations/catalog.hpp"

#include <QBoxLayout>

#include <algorithm>

namespace gridlens {
namespace {

/// The plan that the selected step ran with; null until it has run.
const Plan* planThatRan(const Session& session) {
    const PipelineEditor& editor = session.editor();
    const std::size_t index = enabledSteps(editor.pipeline(), editor.selected()).size();
    const Report* report = session.run().latest();
    const bool ran =
        editor.pipeline()[editor.selected()].enabled && report != nullptr && index < report->steps.size();
    return ran ? &report->steps[index].plan : nullptr;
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
      title_(new LineLabel), launches_(addPicker(tr("Launch"))), files_(addPicker(tr("File to show"))) {
    code_->setAccessibleName(tr("Kernel source"));
    launches_->setObjectName("source-launches");
    files_->setPlaceholderText(tr("No kernel"));
    title_->setObjectName("kernel-title");
    title_->setAlignment(Qt::AlignCenter);
    setTone(title_, "quiet");
    controls()->insertWidget(0, bar_);
    controls()->addStretch();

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
    connect(&session, &Session::settingsChanged, this, &SourcePage::invalidate);
    connect(&session, &Session::runChanged, this, &SourcePage::invalidate);
}

void SourcePage::keepState(ViewState& state) {
    ChartPage::keepState(state);
    code_->keepState(state);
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

void SourcePage::refresh() {
    const bool editing = holdsUserKernel({session().step()});
    bar_->refresh();

    files_->setVisible(!editing);
    if (code_->isReadOnly() == editing) {
        code_->setReadOnly(!editing);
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
    launches_->hide();
    title_->present(kernels.isUnsaved(step) ? tr("%1, not saved").arg(name) : name);
    if (code_->present(toQString(kernels.typedTextOf(step)), std::exchange(edited_, name) == name)) {
        marked_.clear();
    }
    const std::vector<SourceProblem> problems = knownProblems();
    mark(problems);
    showState(problems);
}

std::vector<SourceProblem> SourcePage::knownProblems() const {
    const UserKernels& kernels = session().kernels();
    const std::vector<SourceProblem> built = buildProblems(session());
    return built.empty() && kernels.findings().text == kernels.runningTextOf(session().step())
               ? kernels.findings().problems
               : built;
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

void SourcePage::showState(const std::vector<SourceProblem>& problems) {
    const UserKernels& kernels = session().kernels();
    const Step& step = session().step();
    const std::optional<Error>& failure = session().run().failure;
    QStringList lines;
    QString tone = "bad";
    if (kernels.awaitsConsent(step)) {
        lines << tr("This kernel waits for you. Read it first: a kernel can do whatever a program can on "
                    "this computer.");
    } else if (!problems.empty()) {
        const SourceProblem& first = problems.front();
        const QString message = toQString(first.message);
        const QString placed = first.line > 0 ? tr("Line %1: %2").arg(first.line).arg(message) : message;
        lines << (problems.size() > 1
                      ? tr("%1 (the first of %2)").arg(placed, QString::number(problems.size()))
                      : placed);
    } else if (failure && failure->kind() == ErrorKind::Cancelled) {
        lines << tr("Stopped. Ctrl+Enter runs it again.");
        tone.clear();
    } else if (failure) {
        lines << toQString(failure->message());
    } else if (kernels.typedTextOf(step) != kernels.runningTextOf(step)) {
        lines << tr("The picture is of the text before your changes. Ctrl+Enter runs them.");
        tone.clear();
    } else if (kernels.findings().step == kernels.resolved(step) &&
               kernels.findings().input == session().stepInput()) {
        lines << tr("Oclgrind found no stray access and no race, on small crops with these values.");
        tone = "good";
    } else {
        lines << introduction();
        tone.clear();
    }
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
    const UserKernels::Original* original = kernels.originalOf(session().step());
    if (original == nullptr || original->copy.text != kernels.runningTextOf(session().step())) {
        return tr("Ctrl+Enter runs your changes. “// param strength 0 4 1” makes a slider.");
    }
    const QString title = toQString(findOperation(original->step.operation).title);
    switch (original->copy.likeness) {
    case KernelLibrary::Copy::Likeness::Same:
        return tr("“%1”, one pixel per work-item. Change it, and press Ctrl+Enter.").arg(title);
    case KernelLibrary::Copy::Likeness::KeepsSize:
        return tr("Your kernel keeps its input's size and format, so its picture is not that of “%1”.")
            .arg(title);
    default:
        return tr("“%1” cannot be written with your kernel's arguments, so this starts from a plain copy.")
            .arg(title);
    }
}

void SourcePage::showBuiltIn() {
    edited_.clear();
    title_->present({});
    mark({});
    const std::optional<Outcome<Plan>> planned = session().plan(session().step());
    const Plan* ran = planThatRan(session());
    const Plan* plan = ran == nullptr && planned ? std::get_if<Plan>(&*planned) : ran;
    QStringList entries;
    for (std::size_t i = 0; plan != nullptr && i < plan->launches.size(); ++i) {
        entries << tr("Launch %1 of %2: %3")
                       .arg(i + 1)
                       .arg(plan->launches.size())
                       .arg(toQString(plan->launches[i].kernel.name));
    }
    fillPicker(launches_, entries, -1);
    launches_->setVisible(entries.size() > 1);
    if (plan == nullptr) {
        fillPicker(files_, {}, -1);
        code_->present({}, false);
        setSentence(planned ? toQString(std::get<Error>(*planned).message())
                            : tr("Which kernel runs depends on the image and the device."));
        return;
    }
    const Launch& launch = plan->launches.at(launches_->currentIndex());
    showLaunch(launch);
    setSentence((ran != nullptr ? tr("Each work-item ran %1 once.") : tr("Each work-item is to run %1 once."))
                    .arg(toQString(launch.kernel.name)));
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
