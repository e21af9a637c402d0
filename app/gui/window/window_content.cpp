#include "app/gui/window/window_content.hpp"

#include "app/common/qt_text.hpp"
#include "app/gui/code/grid_commands.hpp"
#include "app/gui/code/source_page.hpp"
#include "app/gui/filter/display_panel.hpp"
#include "app/gui/filter/headline_panel.hpp"
#include "app/gui/filter/picture_panel.hpp"
#include "app/gui/filter/pipeline_commands.hpp"
#include "app/gui/filter/run_notice.hpp"
#include "app/gui/filter/step_controls.hpp"
#include "app/gui/filter/steps_panel.hpp"
#include "app/gui/filter/tuning_notice.hpp"
#include "app/gui/filter/welcome_panel.hpp"
#include "app/gui/learn/lesson_commands.hpp"
#include "app/gui/learn/lesson_layout.hpp"
#include "app/gui/learn/lesson_panel.hpp"
#include "app/gui/measure/measure_panel.hpp"
#include "app/gui/measure/result_commands.hpp"
#include "app/gui/window/chart_page.hpp"
#include "app/gui/window/charts_panel.hpp"
#include "app/gui/window/file_commands.hpp"
#include "app/gui/window/help.hpp"
#include "app/gui/window/manual_window.hpp"
#include "app/gui/window/status_panel.hpp"
#include "app/gui/window/theme.hpp"
#include "app/gui/window/top_bar.hpp"
#include "app/gui/window/workspaces.hpp"
#include "app/learn/lesson_file.hpp"
#include "app/session/lesson_player.hpp"
#include "app/session/session.hpp"
#include "app/widgets/charts/bar_table.hpp"
#include "app/widgets/controls.hpp"
#include "app/widgets/image/image_view.hpp"
#include "app/widgets/view_state.hpp"

#include "app/gui/filter/rectangle_dragging.hpp"
#include "app/gui/learn/exercises/exercise_menu.hpp"
#include "app/gui/learn/exercises/exercise_panel.hpp"
#include "app/gui/window/host_dialog.hpp"
#include "app/gui/window/link_notice.hpp"
#include "app/session/exercises/exercise_player.hpp"
#include "app/session/run/far_hosts.hpp"
#include "app/widgets/image/histogram_view.hpp"
#include <QBoxLayout>
#include <QMainWindow>
#include <QMenuBar>

namespace gridlens {
namespace {

/// The action of this name, or the one at `fallback`.
QAction* actionNamed(const QActionGroup* group, const QString& name, qsizetype fallback) {
    const QList<QAction*> actions = group->actions();
    const auto found = std::ranges::find(actions, name, &QAction::objectName);
    return found != actions.end() ? *found : actions.at(fallback);
}

} // namespace

WindowContent::WindowContent(QMainWindow& window, Session& session, LessonPlayer& lessons,
                             ExercisePlayer& exercises, Preferences& preferences, bool presenting)
    : window_(window), session_(session), lessons_(lessons), exercises_(exercises), preferences_(preferences),
      presenting_(presenting), actions_(window.menuBar()) {
    buildPanels();
    connectFiles();
    connectCharts();
    connectActions();
    actionNamed(actions_.themes, preferences_.theme, 0)->setChecked(true);
    actionNamed(actions_.languages, "language-" + preferences_.language, 0)->setChecked(true);
    actionNamed(actions_.views, preferences_.view, 0)->trigger();
    actions_.present->setChecked(presenting);

    // The result is marked as out of date only after a delay, or quick runs would make the caption flicker.
    outdated_.setSingleShot(true);
    outdated_.setInterval(500);
    connect(&outdated_, &QTimer::timeout, view_, [this] { view_->setResultOutdated(true); });
    connect(&session_, &Session::picturesChanged, this, &WindowContent::showPictures);
    connect(&session_, &Session::runChanged, this, &WindowContent::showRunState);
    connect(view_, &ImageView::busyChanged, &session_, &Session::setDisplayBusy);
    // Queued, because the view also reports in the middle of a change to the session.
    const auto tellView = [this] { session_.setView(view_->resultSize(), view_->needsExactResult()); };
    connect(view_, &ImageView::busyChanged, this, tellView, Qt::QueuedConnection);

    connect(view_, &ImageView::readoutChanged, status_, &StatusPanel::setReadout);
    connect(&exercises_, &ExercisePlayer::changed, this, &WindowContent::followExercise);
    connect(&exercises_, &ExercisePlayer::failed, this,
            [this](const QString& text) { fileNotice_->present(NoticeBar::Kind::Error, text); });
    followExercise();
    showRunState();
    view_->setFocus();
}

WindowContent::~WindowContent() {
    // A field that loses the focus as it is deleted would report an edit to panels that are half destroyed.
    const QSignalBlocker quietSession(session_);
    const QSignalBlocker quietEditor(session_.editor());
    const QSignalBlocker quietHistory(session_.history());
    view_->disconnect(&session_); // by receiver, because Qt's own connections must stay
    view_->disconnect(status_);
    session_.setDisplayBusy(false);
    grid_.reset();
    lessonLayout_.reset();
    delete window_.takeCentralWidget();
    delete status_;
    delete window_.menuBar();
}

QString WindowContent::chosenView() const {
    return preferences_.view;
}

void WindowContent::keepState(ViewState& state) {
    for (QAction* action : {actions_.grid, actions_.histogram, actions_.stepThrough, actions_.charts->enlarge,
                            actions_.steps->showLast}) {
        state.keepChecked(action);
    }

    display_->keepState(state);
    charts_->keepState(state);
    workspaces_->keepState(state);
    view_->keepState(state);
    fileNotice_->keepState(state);
    tuningNotice_->keepState(state);
}

void WindowContent::buildPanels() {
    auto* topBar = new TopBar(session_, actions_);
    auto* runNotice = new RunNotice(session_);
    fileNotice_ = new NoticeBar;
    fileNotice_->setObjectName("file-notice");
    tuningNotice_ = new TuningNotice(session_);
    files_ = std::make_unique<FileCommands>(session_, preferences_, fileNotice_, actions_.recent);
    lessonCommands_ = std::make_unique<LessonCommands>(lessons_, session_, actions_.lessons, *files_);
    ExerciseMenu::addTo(actions_.lessons, exercises_, session_, *files_);
    auto* controls = new StepControls(session_, actions_.charts->sweep, actions_.charts->fusion);
    auto* picture = new PicturePanel(actions_);
    view_ = &picture->view();
    display_ = new DisplayPanel(*view_);
    histogram_ = new HistogramView;
    connect(view_, &ImageView::sliceChanged, histogram_,
            [this](int slice) { histogram_->present(session_.result(), slice); });
    connectRectangleDragging(session_, *view_);
    auto* lessonTimes = new BarTable;
    lessonTimes->setObjectName("lesson-times");
    lessonTimes->setStyleSheet(LessonPanel::typeSizes(window_, presenting_));
    auto* headline = new HeadlinePanel(session_);
    charts_ = new ChartsPanel(session_, *actions_.charts);
    charts_->setFiles(*files_);
    workspaces_ = new Workspaces(
        {.steps = new StepsPanel(session_, *actions_.steps, controls),
         .welcome = makeWelcome(),
         .histogram = histogram_,
         .measuring = new MeasurePanel(session_, actions_.charts->coldCache, actions_.steps->roundTrips),
         .lesson = new LessonPanel(lessons_, *lessonCommands_, presenting_),
         .lessonTimes = lessonTimes,
         .exercise = new ExercisePanel(exercises_, session_),
         .pages = charts_,
         .picture = picture,
         .display = display_,
         .headline = headline,
         .notices = {new LinkNotice(session_), runNotice, fileNotice_, tuningNotice_}},
        actions_, presenting_);
    auto* central = new QWidget;
    auto* column = new QVBoxLayout(central);
    column->setContentsMargins({});
    column->setSpacing(0);
    column->addWidget(topBar);
    column->addWidget(workspaces_, 1);
    window_.setCentralWidget(central);
    if (presenting_) {
        topBar->foldInto(*window_.menuBar());
    }
    status_ = new StatusPanel(session_);
    window_.setStatusBar(status_);
    grid_ = std::make_unique<GridCommands>(session_, *view_, charts_->sourcePage(), charts_->memoryPage(),
                                           actions_.grid, actions_.stepThrough);
    lessonLayout_ =
        std::make_unique<LessonLayout>(lessons_, LessonLayout::Parts{&window_, this, lessonTimes});

    runNotice->deferTo([page = &charts_->sourcePage()] { return page->explainsFailure(); });
    connect(workspaces_, &Workspaces::arranged, runNotice, &RunNotice::refresh);
    connect(workspaces_, &Workspaces::arranged, this, &WindowContent::applyView);
    connect(workspaces_, &Workspaces::arranged, controls,
            [=, this] { controls->setBrief(workspaces_->hasSmallPicture()); });
    connect(headline, &HeadlinePanel::comparisonWanted, actions_.charts->tabs->actions().front(),
            &QAction::trigger);
    connect(controls, &StepControls::imageWanted, files_.get(), &FileCommands::askForStepImage);
    connect(topBar, &TopBar::hostWanted, actions_.connect, &QAction::trigger);
    connect(topBar, &TopBar::adviceWanted, runNotice, &RunNotice::presentDriverAdvice);
    connect(topBar, &TopBar::devicePicked, this, [this](int index) {
        session_.setDevice(index);
        // Only a deliberate choice is kept, so that a GPU installed later becomes the default.
        preferences_.device = toQString(distinctName(*session_.device(), session_.deviceList()->devices));
    });
}

QWidget* WindowContent::makeWelcome() {
    auto* welcome = new WelcomePanel;
    const auto dismiss = [this] { workspaces_->setShowsWelcome(false); };
    connect(welcome, &WelcomePanel::pictureWanted, actions_.open, &QAction::trigger);
    connect(welcome, &WelcomePanel::lessonWanted, this, [=, this] {
        dismiss();
        files_->open(shippedLessons().front());
    });
    connect(welcome, &WelcomePanel::kernelWanted, this, [=, this] {
        dismiss();
        const KernelLibrary::Example example = KernelLibrary::examples().front();
        session_.kernels().show(example.name, example.text);
    });
    connect(&session_.files(), &FileJobs::opened, this, [=, this](const Document& document) {
        if (!document.path.isEmpty() && workspaces_->showsWelcome()) {
            dismiss();
            PipelineEditor& editor = session_.editor();
            // Nobody has asked to see their photograph mirrored.
            if (editor.pipeline() == Pipeline{{Preferences().step}} && editor.undoName().isEmpty() &&
                editor.path().isEmpty()) {
                editor.start({{{"copy"}}}, {});
            }
        }
    });
    return welcome;
}

void WindowContent::connectFiles() {
    FileCommands* files = files_.get();
    connect(files, &FileCommands::announced, status_, &StatusPanel::announce);
    pipelines_ = std::make_unique<PipelineCommands>(session_, *actions_.steps, *files, fileNotice_);
    connect(pipelines_.get(), &PipelineCommands::announced, status_, &StatusPanel::announce);
    connect(actions_.open, &QAction::triggered, files, &FileCommands::askToOpen);
    connect(actions_.previousImage, &QAction::triggered, files, [files] { files->openNeighbour(-1); });
    connect(actions_.nextImage, &QAction::triggered, files, [files] { files->openNeighbour(1); });
    connect(actions_.save, &QAction::triggered, files, &FileCommands::askToSave);
    connect(actions_.copy, &QAction::triggered, files, [this] { files_->copy(view_->slice()); });
    const QList<QAction*> metadata = actions_.metadata->actions();
    metadata.at(static_cast<int>(session_.files().metadata()))->setChecked(true);
    connect(actions_.metadata, &QActionGroup::triggered, files, [this, metadata](QAction* action) {
        session_.files().setMetadata(static_cast<Metadata>(metadata.indexOf(action)));
    });
    connect(actions_.paste, &QAction::triggered, files, &FileCommands::paste);
    connect(actions_.samples, &QActionGroup::triggered, files,
            [files](QAction* sample) { files->open(sample->objectName()); });
    connect(&session_.files(), &FileJobs::writeFailed, this, [this] { status_->announce({}); });
}

void WindowContent::connectCharts() {
    results_ = std::make_unique<ResultCommands>(session_, *actions_.charts, *charts_, *files_, fileNotice_);
    connect(results_.get(), &ResultCommands::announced, status_, &StatusPanel::announce);
    connect(charts_, &ChartsPanel::announced, status_, &StatusPanel::announce);
    connect(charts_, &ChartsPanel::refused, this,
            [this](const QString& text) { fileNotice_->present(NoticeBar::Kind::Error, text); });
    connect(charts_, &ChartsPanel::started, fileNotice_, &QWidget::hide);
    connect(charts_, &ChartsPanel::pageWanted, tuningNotice_, &QWidget::hide);
    connect(&session_, &Session::studyFailed, this, [this](const Error& error) {
        fileNotice_->present(NoticeBar::Kind::Error, toQString(error.message()), toQString(error.buildLog()));
    });
    connect(actions_.steps->roundTrips, &QAction::triggered, charts_, &ChartsPanel::showRoundTrips);
}

void WindowContent::connectActions() {
    connect(actions_.quit, &QAction::triggered, &window_, &QWidget::close);
    connect(actions_.zoomIn, &QAction::triggered, view_, &ImageView::zoomIn);
    connect(actions_.zoomOut, &QAction::triggered, view_, &ImageView::zoomOut);
    connect(actions_.zoomToFit, &QAction::triggered, view_, &ImageView::zoomToFit);
    connect(actions_.actualSize, &QAction::triggered, view_, [this] { view_->zoomTo(1); });
    connect(actions_.trace, &QAction::triggered, this, [this] {
        actions_.charts->source->trigger();
        grid_->traceMiddlePixel();
    });
    connect(actions_.runAgain, &QAction::triggered, &session_, &Session::runAgain);
    connect(actions_.connect, &QAction::triggered, this, [this] {
        auto* dialog = new HostDialog(session_.farHosts(), preferences_, &window_);
        dialog->setAttribute(Qt::WA_DeleteOnClose);
        dialog->open();
    });
    connect(actions_.disconnect, &QAction::triggered, this,
            [this] { std::ranges::for_each(session_.farHosts().all(), &Host::disconnect); });
    connect(actions_.tune, &QAction::triggered, &session_, &Session::tune);
    connect(actions_.forgetWinners, &QAction::triggered, &session_, &Session::forgetWinners);
    connect(actions_.cancel, &QAction::triggered, &session_, &Session::cancel);

    connect(actions_.views, &QActionGroup::triggered, this, [this](QAction* action) {
        if (!exercises_.isActive()) {
            preferences_.view = action->objectName();
        }
        applyView();
    });
    connect(actions_.themes, &QActionGroup::triggered, this, [this](QAction* action) {
        preferences_.theme = action->objectName();
        applyTheme(preferences_.theme, presenting_);
    });
    connect(actions_.manual, &QAction::triggered, this, [this] {
        const std::array pages{"window.md", "charts.md", "kernels.md#in-the-window"};
        const char* page = exercises_.isActive() ? "exercises.md"
                                                 : pages.at(static_cast<std::size_t>(workspaces_->current()));
        (new ManualWindow(lessons_.isShown() ? "teaching.md" : page, &window_))->show();
    });
    connect(actions_.help, &QAction::triggered, this, [this] { Help::showKeys(&window_); });
    connect(actions_.about, &QAction::triggered, this, [this] { Help::showAbout(&window_); });
}

void WindowContent::followExercise() {
    const bool isActive = exercises_.isActive();
    if (isActive != workspaces_->showsExercise()) {
        workspaces_->setShowsExercise(isActive);
        actionNamed(actions_.views, isActive ? "side-by-side" : preferences_.view, 0)->trigger();
        grid_->setShowsInput(!isActive);
    }
    showPictures();
}

void WindowContent::applyView() {
    const auto chosen = static_cast<ImageView::Mode>(
        std::max<qsizetype>(actions_.views->actions().indexOf(actions_.views->checkedAction()), 0));
    const bool hasNoRoom = chosen == ImageView::Mode::SideBySide && workspaces_->hasSmallPicture();
    view_->setMode(hasNoRoom ? ImageView::Mode::Result : chosen);
    showPictures();
}

void WindowContent::showPictures() {
    const Document& document = session_.document();
    const SharedPicture& wanted = exercises_.wanted();
    const SharedPicture& beside = wanted ? wanted : document.picture;
    view_->setInputName(wanted ? tr("Wanted") : QString());
    view_->setPictures(beside, session_.result());
    display_->present(beside, session_.result());
    histogram_->present(session_.result(), view_->slice());
    // A lesson, the editor and the lists of Measure have their own use for these keys.
    const bool takesKeys = !lessons_.isShown() && workspaces_->current() == Workspace::Filter;
    for (const auto& [action, key] : {std::pair(actions_.previousImage, Qt::Key_PageUp),
                                      std::pair(actions_.nextImage, Qt::Key_PageDown)}) {
        action->setEnabled(!document.path.isEmpty() && !lessons_.isShown());
        action->setShortcut(takesKeys ? QKeySequence(key) : QKeySequence());
    }
    const bool isLast = session_.stepsShown() == session_.steps().size();
    const QString name = isLast ? QString() : tr("After step %1").arg(session_.editor().selected() + 1);
    const bool isLeftOver = session_.run().failure && !session_.run().preview && session_.result();
    view_->setResultName(isLeftOver ? tr("Last good result") : name);
}

void WindowContent::showRunState() {
    const RunState& run = session_.run();
    const bool noDevice = session_.deviceList() && session_.device() == nullptr;
    const bool running = session_.canMeasure() && !session_.steps().empty() && !run.preview && !run.failure;
    actions_.save->setEnabled(running || run.preview);
    actions_.copy->setEnabled(running || run.preview);
    actions_.tune->setEnabled(session_.canMeasure() && !session_.isTuning());
    actions_.forgetWinners->setEnabled(session_.hasWinner());
    actions_.connect->setEnabled(session_.deviceList().has_value());
    actions_.disconnect->setEnabled(std::ranges::any_of(session_.farHosts().all(), [](const auto& host) {
        return host->status().state == LinkStatus::State::Ready;
    }));
    actions_.cancel->setEnabled(!session_.activity().text.isEmpty());

    const QString obstacle = session_.obstacle() ? toQString(session_.obstacle()->message()) : QString();
    if (const QString before = std::exchange(obstacle_, obstacle);
        before != obstacle && !before.isEmpty() && fileNotice_->text() == before) {
        fileNotice_->hide();
    }
    if (run.failure) {
        showPictures();
        view_->setPlaceholder(run.failure->kind() == ErrorKind::Cancelled
                                  ? tr("Cancelled. Press F5 to run again.")
                                  : tr("No result: the message says why."));
    } else {
        view_->setPlaceholder(noDevice ? tr("No result without an OpenCL device.")
                                       : session_.activity().text + "…");
    }
    if (!running) {
        outdated_.stop();
        view_->setResultOutdated(false);
    } else if (!outdated_.isActive()) {
        outdated_.start();
    }
}

} // namespace gridlens
