#include "app/gui/filter/pipeline_commands.hpp"

#include "app/common/qt_text.hpp"
#include "app/gui/code/kernel_files.hpp"
#include "app/gui/filter/batch_dialog.hpp"
#include "app/gui/filter/step_actions.hpp"
#include "app/gui/window/file_commands.hpp"
#include "app/io/pipelines/pipeline_file.hpp"
#include "app/session/session.hpp"

#include <QAction>
#include <QFileDialog>
#include <QMessageBox>
#include <QPushButton>

namespace gridlens {

namespace {

/// Whether the file is there, and no longer holds the steps that were last opened from it or saved to it.
bool hasChangedOutside(const QString& path, const Pipeline& saved) {
    try {
        return encodePipeline(readPipelineFile(path), path) != encodePipeline(saved, path);
    } catch (const Error&) {
        return QFileInfo(path).isFile();
    }
}

} // namespace

PipelineCommands::PipelineCommands(Session& session, const StepActions& actions, FileCommands& files,
                                   NoticeBar* notice)
    : session_(session), files_(files), notice_(notice) {
    connect(actions.fresh, &QAction::triggered, this,
            [this] { afterSettling([this] { session_.editor().start({{Preferences().step}}, {}); }); });
    connect(actions.open, &QAction::triggered, this, &PipelineCommands::askToOpen);
    connect(actions.save, &QAction::triggered, this, [this] { save([] {}); });
    connect(actions.saveAs, &QAction::triggered, this, [this] { askToSave([] {}); });
    connect(actions.batch, &QAction::triggered, this, &PipelineCommands::offerBatch);
    connect(&session.files(), &FileJobs::pipelineOpened, this, &PipelineCommands::take);
}

void PipelineCommands::recoverDraft() {
    if (session_.draft().recover()) {
        notice_->present(NoticeBar::Kind::Note,
                         tr("Gridlens ended before these steps were saved, and has brought them back."));
    }
}

void PipelineCommands::afterSettling(const std::function<void()>& proceed) {
    const PipelineEditor& editor = session_.editor();
    if (!session_.kernels().hasUnsavedWork()) {
        proceed();
        return;
    }
    const bool loneKernel = editor.path().isEmpty() && editor.pipeline().size() == 1;
    QString question = tr("Save these %1 steps as a pipeline?").arg(editor.pipeline().size());
    if (loneKernel || !editor.path().isEmpty()) {
        question = tr("Save the changes to “%1”?")
                       .arg(loneKernel ? toQString(UserKernels::nameOf(editor.step()))
                                       : QFileInfo(editor.path()).fileName());
    }
    auto* box = new QMessageBox(QMessageBox::NoIcon, loneKernel ? tr("Unsaved kernel") : tr("Unsaved steps"),
                                question, QMessageBox::Save | QMessageBox::Discard | QMessageBox::Cancel,
                                notice_->window());
    box->setTextFormat(Qt::PlainText);
    box->setAttribute(Qt::WA_DeleteOnClose);
    box->setDefaultButton(QMessageBox::Save);
    connect(box, &QDialog::finished, this, [=, this](int answer) {
        if (answer == QMessageBox::Save && loneKernel) {
            KernelFiles(session_, files_).save(proceed);
        } else if (answer == QMessageBox::Save) {
            save(proceed);
        } else if (answer == QMessageBox::Discard) {
            proceed();
        }
    });
    box->open();
}

void PipelineCommands::offerBatch() {
    if (const std::optional<Error>& obstacle = session_.obstacle()) {
        notice_->present(NoticeBar::Kind::Error, toQString(obstacle->message()));
        return;
    }
    if (!imageNames(session_.steps()).empty()) {
        notice_->present(NoticeBar::Kind::Error,
                         tr("A step's second image is not open, so the steps cannot run."));
        return;
    }
    auto* dialog = new BatchDialog(session_.steps(), session_.deviceList()->devices, session_.device()->index,
                                   session_.transfer(), notice_->window());
    dialog->setTimeLimit(session_.settings().options.timeLimit);
    dialog->setAttribute(Qt::WA_DeleteOnClose);
    dialog->open();
}

void PipelineCommands::askToOpen() {
    QFileDialog* dialog = files_.makeDialog(tr("Open a pipeline"));
    dialog->setFileMode(QFileDialog::ExistingFile);
    dialog->setNameFilters({tr("Pipelines (*.json *.JSON)"), tr("All files (*)")});
    connect(dialog, &QFileDialog::fileSelected, &session_.files(), &FileJobs::openPipeline);
    dialog->open();
}

void PipelineCommands::take(const Pipeline& pipeline, const QString& path) {
    afterSettling([=, this, savedBefore = session_.editor().saved()] {
        const PipelineEditor& editor = session_.editor();
        if (editor.saved() != savedBefore && QFileInfo(editor.path()) == QFileInfo(path)) {
            return; // the user has just saved over the file, so `pipeline` is out of date
        }
        notice_->hide();
        session_.editor().start(pipeline, path);
        Q_EMIT announced(tr("Opened %1").arg(QFileInfo(path).fileName()));
    });
}

void PipelineCommands::save(const std::function<void()>& then) {
    if (session_.editor().path().isEmpty()) {
        askToSave(then);
    } else if (hasChangedOutside(session_.editor().path(), session_.editor().saved())) {
        askToReplace(then);
    } else {
        write(session_.editor().path(), then);
    }
}

void PipelineCommands::askToReplace(const std::function<void()>& then) {
    const QString path = session_.editor().path();
    auto* box = new QMessageBox(QMessageBox::NoIcon, tr("The file has changed"),
                                tr("Another program has changed “%1”. Replacing it loses that change.")
                                    .arg(QFileInfo(path).fileName()),
                                QMessageBox::Cancel, notice_->window());
    box->setTextFormat(Qt::PlainText);
    box->setAttribute(Qt::WA_DeleteOnClose);
    QPushButton* other = box->addButton(tr("Save &as…"), QMessageBox::AcceptRole);
    QPushButton* replace = box->addButton(tr("&Replace"), QMessageBox::DestructiveRole);
    replace->setObjectName("replace");
    box->setDefaultButton(other);
    connect(box, &QDialog::finished, this, [=, this] {
        if (box->clickedButton() == replace) {
            write(path, then);
        } else if (box->clickedButton() == other) {
            askToSave(then);
        }
    });
    box->open();
}

void PipelineCommands::askToSave(const std::function<void()>& then) {
    const QFileInfo file(session_.editor().path());
    files_.askForName(tr("Save the pipeline"), {{tr("Pipeline"), {"json"}}},
                      file.filePath().isEmpty() ? "pipeline.gridlens"
                                                : file.dir().filePath(file.completeBaseName()),
                      [this, then](const QString& path) { write(path, then); });
}

void PipelineCommands::write(const QString& path, const std::function<void()>& then) {
    notice_->hide();
    const Pipeline pipeline = session_.kernels().asTyped();
    session_.files().write(
        path, [path, pipeline] { writePipelineFile(path, pipeline); },
        [=, this] {
            session_.editor().markSaved(pipeline, path);
            if (!session_.kernels().hasUnsavedWork()) { // else the steps changed during the save
                then();
            }
        });
}

} // namespace gridlens
