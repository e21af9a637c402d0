#include "app/gui/window/main_window.hpp"

#include "app/gui/code/kernel_files.hpp"
#include "app/gui/filter/pipeline_commands.hpp"
#include "app/gui/window/file_commands.hpp"
#include "app/gui/window/language.hpp"
#include "app/gui/window/theme.hpp"
#include "app/gui/window/workspaces.hpp"
#include "app/io/pipelines/pipeline_file.hpp"

#include <QActionGroup>
#include <QApplication>
#include <QCloseEvent>
#include <QFileInfo>
#include <QPointer>
#include <QScreen>

namespace gridlens {
namespace {

constexpr const char* startingImage = "sample:card";

} // namespace

MainWindow::MainWindow(const QStringList& names) : preferences_(Preferences::load()), session_(preferences_) {
    setWindowIcon(QIcon(":/icons/gridlens.svg"));
    setAcceptDrops(true);
    if (!restoreGeometry(preferences_.geometry)) {
        const QSize frame(8, 48); // a guess: the frame's size is not known until the window is shown
        resize(QSize(1440, 900).boundedTo(screen()->availableSize() - frame));
    }
    setWindowState(windowState() & ~Qt::WindowFullScreen);
    connect(&exercises_, &ExercisePlayer::starting, &lessons_, &LessonPlayer::leave);
    connect(&lessons_, &LessonPlayer::exerciseRequested, &exercises_, &ExercisePlayer::start);
    connect(&lessons_, &LessonPlayer::moved, &exercises_, [this] {
        if (lessons_.isActive()) {
            exercises_.leave();
        }
    });
    buildContent();
    watchFiles();
    connect(&session_, &Session::runChanged, this, &MainWindow::watchRun);
    connect(&session_, &Session::settingsChanged, this, &MainWindow::showTitle);
    content_->files().openAll(names);
    content_->workspaces().setShowsWelcome(!Preferences::areStored() && names.join("").isEmpty());
    if (!session_.files().isOpening()) { // none of the names is an image
        content_->files().open(startingImage);
    }
    if (Preferences::areOfNewerRelease()) {
        content_->notice().present(NoticeBar::Kind::Note,
                                   tr("The settings in gridlens.ini are from a newer Gridlens. This one "
                                      "leaves them as they are, and remembers nothing."));
    }
    if (std::ranges::none_of(names, looksLikePipelineFile) &&
        std::ranges::none_of(names, KernelFiles::isKernelName)) {
        content_->pipelines().recoverDraft();
    }
}

MainWindow::~MainWindow() {
    session_.disconnect();
    content_.reset();
}

void MainWindow::buildContent() {
    applyLanguage(preferences_.language);
    applyTheme(preferences_.theme, presenting_); // before any widget measures its font
    content_ =
        std::make_unique<WindowContent>(*this, session_, lessons_, exercises_, preferences_, presenting_);
    showTitle();
    // Queued, because the rebuild deletes the action that asks for it.
    const auto rebuildSoon = [this] { QTimer::singleShot(0, this, &MainWindow::rebuildContent); };
    connect(content_->actions().present, &QAction::triggered, this, [=, this](bool presenting) {
        if (presenting) {
            preferences_.geometry = saveGeometry();
        }
        presenting_ = presenting;
        rebuildSoon();
    });
    connect(content_->actions().languages, &QActionGroup::triggered, this, [=, this](const QAction* action) {
        preferences_.language = action->data().toString();
        rebuildSoon();
    });
}

void MainWindow::rebuildContent() {
    // A save under way and an open dialog both report to the current content, so the rebuild waits.
    if (isSaving() || QApplication::activeModalWidget() != nullptr) {
        QTimer::singleShot(100, this, &MainWindow::rebuildContent);
        return;
    }
    if (const QPointer<QWidget> field = focusWidget()) {
        field->clearFocus(); // commits what was being typed
        if (field) {
            field->setFocus();
        }
    }
    viewState_.setDirection(ViewState::Direction::Record);
    content_->keepState(viewState_);

    content_.reset();
    // A layout that asked for more than the screen, even for a moment, would end the full screen.
    setMinimumSize(presenting_ ? QSize(1, 1) : QSize(0, 0));
    buildContent();

    // The new panels have missed the session's earlier signals.
    Q_EMIT session_.settingsChanged();
    Q_EMIT session_.picturesChanged();
    Q_EMIT session_.runChanged();
    viewState_.setDirection(ViewState::Direction::Restore);
    content_->keepState(viewState_);
    if (presenting_ != isFullScreen()) {
        setWindowState(windowState() ^ Qt::WindowFullScreen);
    }
}

void MainWindow::dismissWelcome() {
    content_->workspaces().setShowsWelcome(false);
}

bool MainWindow::isSaving() {
    return session_.files().isWriting() || session_.isAwaitingResult();
}

void MainWindow::watchFiles() {
    const FileJobs* files = &session_.files();
    connect(files, &FileJobs::writeFailed, this, [this] { closeAfterSaving_ = false; });
    connect(files, &FileJobs::saved, this, [this](const QString&, const QStringList& losses) {
        closeAfterSaving_ = closeAfterSaving_ && losses.isEmpty();
    });
    connect(files, &FileJobs::openFailed, this, [this] {
        if (!session_.document().picture && !session_.files().isOpening()) {
            session_.files().open(startingImage);
        }
    });
}

void MainWindow::watchRun() {
    // The next start should show a result at once, so a step that failed or took long is not remembered.
    const std::optional<Report>& preview = session_.run().preview;
    if (preview && preview->regions == 0 && !session_.editor().isSetAside()) {
        preferences_.transfer = session_.transfer();
        if (session_.editor().pipeline().size() == 1 && !holdsUserKernel({session_.step()})) {
            preferences_.step = session_.step();
        }
    }
    if (closeAfterSaving_) {
        QTimer::singleShot(0, this, [this] { closeAfterSaving_ = closeAfterSaving_ && !close(); });
    }
}

void MainWindow::showTitle() {
    const PipelineEditor& editor = session_.editor();
    QStringList parts{session_.document().name, QFileInfo(editor.path()).fileName()};
    parts.removeAll(QString());
    parts.replaceInStrings("[*]", "[*][*]"); // escapes Qt's mark for unsaved changes
    if (session_.kernels().hasUnsavedWork()) {
        parts << tr("unsaved steps");
    }
    setWindowTitle((parts << "Gridlens").join(" – "));
}

void MainWindow::closeEvent(QCloseEvent* event) {
    // Closing waits for a save under way. If the save fails or loses data, the window stays open to say so.
    if (isSaving()) {
        closeAfterSaving_ = true;
        content_->notice().present(
            NoticeBar::Kind::Note,
            tr("The window closes when the result has been saved. Esc cancels the save."));
        event->ignore();
        return;
    }
    lessons_.leave(); // first, so that the question and the preferences are about the user's own steps
    exercises_.leave();
    if (session_.kernels().hasUnsavedWork() && !stepsSettled_) {
        closeAfterSaving_ = false;
        content_->pipelines().afterSettling([this] {
            QTimer::singleShot(0, this, [this] {
                stepsSettled_ = true;
                close();
                stepsSettled_ = false;
            });
        });
        event->ignore();
        return;
    }
    if (!presenting_) {
        preferences_.geometry = saveGeometry();
    }

    preferences_.timeLimit = session_.settings().options.timeLimit;
    preferences_.store();
    event->accept();
}

void MainWindow::dragEnterEvent(QDragEnterEvent* event) {
    if (FileCommands::canOpen(*event->mimeData())) {
        event->setDropAction(Qt::CopyAction);
        event->accept();
    }
}

void MainWindow::dropEvent(QDropEvent* event) {
    content_->files().openData(*event->mimeData(), tr("Dropped image"));
    event->setDropAction(Qt::CopyAction); // a move would delete the user's file
    event->accept();
}

} // namespace gridlens
