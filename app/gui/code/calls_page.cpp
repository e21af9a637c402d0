#include "app/gui/code/calls_page.hpp"

#include "app/common/qt_text.hpp"
#include "app/export/program_folder.hpp"
#include "app/gui/code/binary_view.hpp"
#include "app/gui/code/call_list.hpp"
#include "app/gui/code/glossary_table.hpp"
#include "app/gui/window/file_commands.hpp"
#include "app/gui/window/menu_building.hpp"
#include "app/io/save_bytes.hpp"
#include "app/session/run/call_studies.hpp"
#include "app/widgets/controls.hpp"
#include "app/widgets/view_state.hpp"
#include "gpu/base/text.hpp"
#include "gpu/tune/winners.hpp"

#include <QBoxLayout>
#include <QFileDialog>
#include <QPointer>
#include <QStackedWidget>

namespace gridlens {
namespace {

struct CallTally {
    std::uint64_t calls = 0;
    double nanoseconds = 0;

    QString count() const { return toQString(formatCount(calls)); }
    QString time() const { return toQString(formatDuration(nanoseconds)); }
};

/// Totals the set-up calls and the run's calls, in that order. The final releases count for neither.
std::pair<CallTally, CallTally> tallyCalls(const std::vector<HostCall>& calls) {
    std::pair<CallTally, CallTally> tallies;
    for (const HostCall& call : calls) {
        if (call.stage != CallStage::Release) {
            CallTally& tally = isSetUp(call.stage) ? tallies.first : tallies.second;
            tally.calls += 1;
            tally.nanoseconds += nanosecondsIn({&call, 1});
        }
    }
    return tallies;
}

} // namespace

CallsPage::CallsPage(Session& session) : CallsPage(session, new QStackedWidget) {}

CallsPage::CallsPage(Session& session, QStackedWidget* views)
    : ChartPage(session, "calls", views), views_(views), list_(new CallList), table_(new GlossaryTable),
      binary_(new BinaryView) {
    for (QWidget* each : std::initializer_list<QWidget*>{list_, table_, binary_}) {
        views_->addWidget(each);
    }
    addControls();
    thisRun_->setChecked(true);

    connect(list_, &QTreeWidget::itemSelectionChanged, this, &CallsPage::invalidate, Qt::QueuedConnection);
    connect(table_, &QTableWidget::itemSelectionChanged, this, &CallsPage::invalidate);
    connect(&session, &Session::runChanged, this, &CallsPage::invalidate);
    connect(&session.callStudies(), &CallStudies::changed, this, [this] {
        const CallStudies& studies = this->session().callStudies();
        const bool gone = (fromCold_->isChecked() && studies.coldCalls().empty()) ||
                          (compiled_->isChecked() && studies.binaries().empty());
        if (gone && !studies.isWaiting()) {
            thisRun_->setChecked(true);
        }
        invalidate();
    });
    const auto enable = [this, &session] {
        fromCold_->setEnabled(session.canMeasure() && !session.steps().empty());
        compiled_->setEnabled(session.canMeasure());
        export_->setEnabled(session.canMeasure());
    };
    connect(&session, &Session::settingsChanged, this, enable);
    enable();
}

QAction* CallsPage::makeAction(const QString& name, const QString& text, const QString& explanation) {
    auto* action = new QAction(text, this);
    action->setObjectName(name);
    action->setIconText(text);
    action->setToolTip(explanation);
    return action;
}

void CallsPage::addControls() {
    thisRun_ = makeAction("this-run", tr("This run"), tr("The calls that made the picture"));
    fromCold_ = makeAction("run-from-cold", tr("Run from cold"),
                           tr("Open the device afresh, run once and release everything"));
    glossary_ = makeAction("glossary", tr("Glossary"), tr("The same things in CUDA, SYCL and Intel CM"));
    compiled_ = makeAction("compiled-program", tr("Compiled program"),
                           tr("What the driver made of this step's kernel"));
    QActionGroup* views = groupCommands(this, true, {thisRun_, fromCold_, glossary_, compiled_});
    connect(views, &QActionGroup::triggered, this, &CallsPage::takeView);
    for (QAction* view : views->actions()) {
        addButton(view);
    }
    picker_ = addPicker(tr("Kernel to show"));
    controls()->addStretch();

    QAction* unfold = makeAction("every-call", tr("Every call"), tr("Unfold each stage into its calls"));
    unfold->setCheckable(true);
    connect(unfold, &QAction::toggled, list_, &CallList::setUnfolded);
    controls()->addWidget(unfold_ = makeActionButton(unfold));
    QAction* save = makeAction("save-binary", tr("Save…"), tr("Save the compiled program"));
    connect(save, &QAction::triggered, this, &CallsPage::saveBinary);
    controls()->addWidget(save_ = makeActionButton(save));
    export_ = makeAction("export-program", tr("Export as program…"),
                         tr("Write this step as a C++ program that needs only OpenCL"));
    connect(export_, &QAction::triggered, this, &CallsPage::askForProgramFolder);
    addButton(export_);
    picker_->hide();
    save_->hide();
}

void CallsPage::keepState(ViewState& state) {
    for (QAction* action : {thisRun_, fromCold_, glossary_, compiled_, unfold_->defaultAction()}) {
        state.keepChecked(action);
    }
    ChartPage::keepState(state);
}

void CallsPage::takeView(QAction* view) {
    if (view == fromCold_) {
        session().callStudies().runFromCold();
    } else if (view == compiled_ && session().callStudies().binaries().empty()) {
        session().callStudies().fetchBinaries();
    }
    Q_EMIT wanted();
    invalidate();
}

void CallsPage::refresh() {
    const bool listsCalls = thisRun_->isChecked() || fromCold_->isChecked();
    const std::size_t binaries = compiled_->isChecked() ? session().callStudies().binaries().size() : 0;
    unfold_->setVisible(listsCalls);
    save_->setVisible(compiled_->isChecked());
    picker_->setVisible(binaries > 1);
    QString sentence;
    QString selected;
    if (listsCalls) {
        views_->setCurrentWidget(list_);
        sentence = thisRun_->isChecked() ? showThisRun() : showColdRun();
        selected = list_->selectedText();
    } else if (glossary_->isChecked()) {
        views_->setCurrentWidget(table_);
        sentence =
            tr("The nearest words, not always equals: one CM thread does the work of a whole sub-group.");
        selected = table_->selectedText();
    } else {
        views_->setCurrentWidget(binary_);
        sentence = showBinary();
    }
    setSentence(selected.isEmpty() ? sentence : selected);
}

QString CallsPage::showThisRun() {
    const RunState& run = session().run();
    if (!run.preview) {
        // During a drag the old calls stay, so that the list does not flicker.
        const bool coming = !run.failure && session().canMeasure() && !session().steps().empty();
        if (!coming) {
            list_->setCalls({});
        }
        return coming ? tr("Running…") : tr("Nothing has run.");
    }
    list_->setCalls(run.preview->hostCalls);
    const auto [setUp, work] = tallyCalls(run.preview->hostCalls);
    if (setUp.calls == 0) {
        return tr("This run made %1 calls, in %2 of the host's time. All set-up was kept from earlier runs.")
            .arg(work.count(), work.time());
    }
    return tr("This run made %1 calls, in %2 of the host's time. Its set-up took %3, which the next run "
              "saves.")
        .arg(work.count(), work.time(), setUp.time());
}

QString CallsPage::showColdRun() {
    const std::vector<HostCall>& calls = session().callStudies().coldCalls();
    list_->setCalls(calls);
    if (calls.empty()) {
        return tr("Running from cold…");
    }
    const auto [setUp, work] = tallyCalls(calls);
    return tr("Set-up is paid once: %1 calls in %2. The run itself is %3 calls in %4.")
        .arg(setUp.count(), setUp.time(), work.count(), work.time());
}

QString CallsPage::showBinary() {
    const std::vector<ProgramBinary>& binaries = session().callStudies().binaries();
    QStringList names;
    for (const ProgramBinary& binary : binaries) {
        names << toQString(binary.kernel);
    }
    fillPicker(picker_, names, -1);
    binary_->setBinary(binaries.empty() ? ProgramBinary() : binaries.at(picker_->currentIndex()));
    save_->defaultAction()->setEnabled(!binary_->bytes().isEmpty());
    return binaries.empty() ? tr("Fetching the compiled program…") : binary_->description();
}

void CallsPage::saveBinary() {
    files().askForName(tr("Save the compiled program"), {{tr("Compiled program"), {binary_->fileEnding()}}},
                       picker_->currentText(),
                       [jobs = &session().files(), bytes = binary_->bytes()](const QString& path) {
                           jobs->write(path, [path, bytes] { saveBytes(path, bytes); });
                       });
}

void CallsPage::askForProgramFolder() {
    QFileDialog* dialog = files().makeDialog(tr("Choose where to make the program's folder"));
    dialog->setFileMode(QFileDialog::Directory);
    dialog->setOption(QFileDialog::ShowDirsOnly);
    connect(dialog, &QFileDialog::fileSelected, this, &CallsPage::exportProgram);
    dialog->open();
}

void CallsPage::exportProgram(const QString& parent) {
    if (!session().canMeasure()) {
        return;
    }
    session().kernels().runIfTyped();
    FileJobs* jobs = &session().files();
    const auto announce = [page = QPointer(this)](const QString& folder) {
        if (page) {
            Q_EMIT page->announced(tr("Exported the program to %1").arg(folder));
        }
    };
    // The step's input may be the result of earlier steps, which only the device's thread can make.
    const auto work = [=, device = *session().device(), winners = session().winners()](
                          Runner&, const Request& request, const Progress& progress,
                          const Study::ToWindow& toWindow) {
        const Step step = winners->resolve(request.steps.front(), request.input.shape(), device);
        const auto program =
            std::make_shared<const HostProgram>(makeHostProgram(step, request.input, device, progress));
        const QString folder = unusedFolder(parent, program->name);
        toWindow([=] {
            jobs->write(folder, [=] { writeProgram(*program, folder, false); }, [=] { announce(folder); });
        });
    };
    const auto stopped = [jobs] {
        Q_EMIT jobs->writeFailed(
            tr("The program was not exported, because its preparation was interrupted."));
    };
    session().study({tr("Preparing the program"), Study::Scope::SelectedStep, work, stopped});
}

} // namespace gridlens
