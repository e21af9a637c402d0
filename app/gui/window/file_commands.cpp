#include "app/gui/window/file_commands.hpp"

#include "app/batch/output_names.hpp"
#include "app/common/qt_text.hpp"
#include "app/gui/code/kernel_files.hpp"
#include "app/io/native_path.hpp"
#include "app/io/pipelines/pipeline_file.hpp"
#include "app/io/results/result_file.hpp"
#include "app/learn/exercises/exercise_file.hpp"
#include "app/learn/lesson_file.hpp"
#include "app/session/session.hpp"
#include "gpu/operations/catalog.hpp"

#include <QApplication>
#include <QBuffer>
#include <QClipboard>
#include <QCollator>
#include <QFileDialog>
#include <QHeaderView>
#include <QMenu>
#include <QMessageBox>
#include <QMimeData>
#include <QPushButton>
#include <QTextDocument>
#include <QTreeView>

namespace gridlens {
namespace {

QString nameFilter(const QString& name, const QStringList& endings) {
    QStringList patterns;
    for (const QString& ending : endings) {
        patterns << "*." + ending << "*." + ending.toUpper();
    }
    return QString("%1 (%2)").arg(name, patterns.join(' '));
}

QStringList localFilesIn(const QMimeData& data) {
    QStringList paths;
    for (const QUrl& url : data.urls()) {
        if (url.isLocalFile()) {
            paths << url.toLocalFile();
        }
    }
    if (!paths.isEmpty()) {
        return paths;
    }
    const QString text = data.hasImage() ? QString() : data.text().trimmed();
    const QString path = text.startsWith("file://") ? QUrl(text).toLocalFile() : text;
    return path.startsWith('/') && !text.contains('\n') ? QStringList(path) : QStringList();
}

/// Adds `ending` to a name such as "gain1.5", whose ".5" the dialog takes for an ending. Leaves the name as
/// it is if the longer one exists, because the dialog has not asked about replacing that.
QString withEnding(const QString& path, const QString& ending) {
    const QString typed = QFileInfo(path).suffix();
    const QString completed = path + "." + ending;
    return !typed.isEmpty() && typed.front().isDigit() && !QFileInfo::exists(completed) ? completed : path;
}

/// The best image MIME type that `data` offers, or empty. The types that lose the least are tried first.
QString encodedFormatIn(const QMimeData& data) {
    for (const char* format : {"image/png", "image/tiff", "image/bmp", "image/webp", "image/jpeg",
                               "image/gif", "image/avif", "image/heif", "image/jxl"}) {
        if (data.hasFormat(format)) {
            return format;
        }
    }
    return {};
}

} // namespace

FileCommands::FileCommands(Session& session, Preferences& preferences, NoticeBar* notice, QMenu* recent)
    : session_(session), preferences_(preferences), notice_(notice), recent_(recent) {
    const FileJobs* files = &session.files();
    connect(files, &FileJobs::opened, this, [this](const Document& document, const QStringList& notes) {
        showNotes(notes);
        neighbour_ = session_.files().isOpening() ? neighbour_ : QString();
        if (!document.path.isEmpty()) {
            preferences_.addRecentFile(document.path);
            refreshRecent();
        }
    });
    connect(files, &FileJobs::saved, this, [this](const QString& path, const QStringList& losses) {
        showNotes(losses);
        Q_EMIT announced(tr("Saved %1").arg(QFileInfo(path).fileName()));
    });
    connect(files, &FileJobs::encoded, this, [this](const QByteArray& png, const QStringList& losses) {
        auto* data = new QMimeData;
        data->setData("image/png", png);
        QGuiApplication::clipboard()->setMimeData(data);
        showNotes(losses);
        Q_EMIT announced(tr("Copied the result"));
    });
    connect(&session, &Session::noted, this, [this](const std::vector<Message>& notes) {
        QStringList texts;
        for (const Message& note : notes) {
            texts << toQString(note);
        }
        showNotes(texts);
    });
    connect(&session.kernels(), &UserKernels::backedUp, this, [this](const QString& name) {
        Q_EMIT announced(tr("%1 is kept on the Source page, under File → Earlier unsaved kernels").arg(name));
    });
    for (const auto failed : {&FileJobs::openFailed, &FileJobs::writeFailed}) {
        connect(files, failed, this,
                [this](const QString& message) { notice_->present(NoticeBar::Kind::Error, message); });
    }
    connect(files, &FileJobs::lossRefused, this, &FileCommands::askAboutLoss);
    refreshRecent();
}

void FileCommands::askAboutLoss(const QString& message, const std::function<void()>& allow) {
    auto* box = new QMessageBox(QMessageBox::Warning, tr("Data would be lost"), message, QMessageBox::Cancel,
                                notice_->window());
    box->setObjectName("loss-question");
    box->setTextFormat(Qt::PlainText);
    box->setAttribute(Qt::WA_DeleteOnClose);
    QPushButton* accept = box->addButton(tr("&Accept the loss"), QMessageBox::DestructiveRole);
    accept->setObjectName("accept-loss");
    box->setDefaultButton(QMessageBox::Cancel);
    connect(accept, &QPushButton::clicked, this, [this, allow] {
        notice_->hide();
        allow();
    });
    box->open();
}

void FileCommands::showNotes(const QStringList& notes) {
    if (!notes.isEmpty()) {
        notice_->present(NoticeBar::Kind::Note, notes.join(' '));
    }
}

void FileCommands::refreshRecent() {
    recent_->clear();
    recent_->setToolTipsVisible(true);
    for (const QString& path : preferences_.recentFiles) {
        QAction* action = recent_->addAction(QFileInfo(path).fileName().replace('&', "&&"));
        action->setToolTip(Qt::convertFromPlainText(path));
        connect(action, &QAction::triggered, this, [this, path] { open(path); });
    }
    recent_->setEnabled(!preferences_.recentFiles.isEmpty());
}

bool FileCommands::isImageName(const QString& name) {
    return !looksLikeExerciseFile(name) && !looksLikeLessonFile(name) && !KernelFiles::isKernelName(name) &&
           !looksLikePipelineFile(name) && !looksLikeResultFile(name);
}

void FileCommands::open(const QString& name) {
    neighbour_.clear();
    notice_->hide();
    if (looksLikeExerciseFile(name)) {
        Q_EMIT session_.files().exerciseWanted(name);
    } else if (looksLikeLessonFile(name)) {
        session_.files().openLesson(name);
    } else if (KernelFiles::isKernelName(name)) {
        openKernel(name);
    } else if (looksLikePipelineFile(name)) {
        session_.files().openPipeline(name);
    } else if (looksLikeResultFile(name)) {
        session_.files().openResults({name});
    } else {
        session_.files().open(name);
    }
}

void FileCommands::openAll(const QStringList& names) {
    QStringList results;
    for (const QString& name : names) {
        if (looksLikeResultFile(name) && !looksLikeLessonFile(name)) {
            results << name;
        } else if (!name.isEmpty()) {
            open(name);
        }
    }
    if (!results.isEmpty()) {
        session_.files().openResults(results);
    }
}

void FileCommands::openKernel(const QString& path) {
    try {
        notice_->hide();
        session_.kernels().open(toNativePath(QFileInfo(path).absoluteFilePath()));
    } catch (const Error& error) {
        notice_->present(NoticeBar::Kind::Error, toQString(error.message()));
    }
}

QFileDialog* FileCommands::makeDialog(const QString& title) const {
    const QStringList& recent = preferences_.recentFiles;
    QWidget* above = QApplication::activeModalWidget();
    const bool isOwnDialog = above != nullptr && above->objectName().endsWith("-dialog");
    auto* dialog = new QFileDialog(isOwnDialog ? above : notice_->window(), title,
                                   recent.isEmpty() ? QString() : QFileInfo(recent.front()).path());
    dialog->setAttribute(Qt::WA_DeleteOnClose);
    dialog->setOption(QFileDialog::HideNameFilterDetails);
    if (auto* list = dialog->findChild<QTreeView*>()) { // only Qt's own dialog has one
        dialog->resize(820, 520);
        list->header()->setStretchLastSection(false);
        list->header()->setSectionResizeMode(QHeaderView::ResizeToContents);
        list->header()->setSectionResizeMode(0, QHeaderView::Stretch);
    }
    return dialog;
}

QFileDialog* FileCommands::makeImageDialog(const QString& title) const {
    QStringList endings;
    for (const FileType& type : fileTypes()) {
        endings << (type.readable ? type.endings : QStringList());
    }
    QFileDialog* dialog = makeDialog(title);
    dialog->setFileMode(QFileDialog::ExistingFile);
    dialog->setNameFilters({nameFilter(tr("Images"), endings), tr("All files (*)")});
    dialog->open();
    return dialog;
}

void FileCommands::askToOpen() const {
    connect(makeImageDialog(tr("Open an image")), &QFileDialog::fileSelected, this, &FileCommands::open);
}

void FileCommands::openNeighbour(int distance) {
    // Counting on from the image that was asked for last passes over one that does not open, or is slow to.
    const QFileInfo from(neighbour_.isEmpty() ? session_.document().path : neighbour_);
    QStringList names = from.dir().entryList(QDir::Files, QDir::Unsorted);
    names.removeIf([&](const QString& name) {
        return name == from.fileName() || !gridlens::isImageName(toNativePath(name));
    });
    names << from.fileName();
    QCollator collator(QLocale::English); // the C locale would put 10 before 9
    collator.setNumericMode(true);
    std::ranges::sort(names, collator);
    const qsizetype next = names.indexOf(from.fileName()) + distance;
    if (next < 0 || next >= names.size()) {
        Q_EMIT announced(next < 0 ? tr("This is the folder's first image")
                                  : tr("This is the folder's last image"));
        return;
    }
    open(from.dir().filePath(names[next]));
    neighbour_ = from.dir().filePath(names[next]);
}

void FileCommands::askForStepImage(const std::string& key) {
    connect(makeImageDialog(tr("Choose the second image")), &QFileDialog::fileSelected, this,
            [this, key](const QString& path) {
                Step step = session_.step();
                step.values[key] = toNativePath(path);
                session_.setStep(step);
            });
}

void FileCommands::askToSave() {
    const Document& document = session_.document();
    ImageShape shape = document.picture->pixels.shape();
    std::vector<std::string> names;
    try {
        for (const Step& step : session_.steps()) {
            names.push_back(step.operation);
            shape = resultShape(step, shape);
        }
    } catch (const Error& error) {
        notice_->present(NoticeBar::Kind::Error, toQString(error.message()));
        return;
    }
    // The default file type is one that loses nothing.
    const QString best = shape.format.isFloat() || shape.depth > 1 ? "tif" : "png";
    std::vector<FileType> types;
    for (const FileType& type : fileTypes()) {
        if (type.writable) {
            types.insert(type.endings.contains(best) ? types.begin() : types.end(), type);
        }
    }
    const QString stem = document.path.isEmpty() ? "gridlens" : QFileInfo(document.path).completeBaseName();
    askForName(tr("Save the result"), types,
               stem + "-" + toQString(names.size() == 1 ? names.front() : "result"),
               [this](const QString& path) { save(path); });
}

void FileCommands::askForName(const QString& title, const std::vector<FileType>& types, const QString& stem,
                              const std::function<void(const QString&)>& save) const {
    QStringList filters;
    QStringList endings;
    for (const FileType& type : types) {
        filters << nameFilter(type.name, type.endings);
        endings << type.endings.front();
    }
    QFileDialog* dialog = makeDialog(title);
    dialog->setAcceptMode(QFileDialog::AcceptSave);
    dialog->setNameFilters(filters);
    dialog->setDefaultSuffix(endings.front());
    dialog->selectFile(stem + "." + endings.front());
    connect(dialog, &QFileDialog::filterSelected, dialog, [dialog, endings](const QString& filter) {
        const auto isChosen = [&](const QString& each) { return each.startsWith(filter); };
        const QStringList offered = dialog->nameFilters();
        dialog->setDefaultSuffix(
            endings.value(std::ranges::find_if(offered, isChosen) - offered.begin(), endings.front()));
    });
    connect(dialog, &QFileDialog::fileSelected, this,
            [dialog, save](const QString& path) { save(withEnding(path, dialog->defaultSuffix())); });
    dialog->open();
}

void FileCommands::withResult(const QString& otherwise,
                              const std::function<void(const SharedPicture&)>& use) {
    session_.withResult([this, otherwise, use](const SharedPicture& result) {
        notice_->hide();
        if (result) {
            use(result);
        } else {
            Q_EMIT session_.files().writeFailed(otherwise);
        }
    });
    if (session_.isAwaitingResult()) {
        notice_->present(NoticeBar::Kind::Note,
                         tr("Waiting for the run to finish. Changing a setting gives up the wait."));
    }
}

void FileCommands::save(const QString& path) {
    withResult(tr("%1 was not saved, because its run did not finish.").arg(QFileInfo(path).fileName()),
               [this, path](const SharedPicture& result) {
                   session_.files().save(path, result, session_.document().path);
               });
}

void FileCommands::copy(int slice) {
    withResult(
        tr("Nothing was copied, because the run did not finish."),
        [this, slice](const SharedPicture& result) { session_.files().encodeForClipboard(result, slice); });
}

void FileCommands::paste() {
    const QMimeData* data = QGuiApplication::clipboard()->mimeData();
    if (data != nullptr && canOpen(*data)) {
        openData(*data, tr("Pasted image"));
    } else {
        notice_->present(NoticeBar::Kind::Error, tr("The clipboard holds no image, and no file's name."));
    }
}

bool FileCommands::canOpen(const QMimeData& data) {
    return data.hasImage() || !encodedFormatIn(data).isEmpty() || !localFilesIn(data).isEmpty();
}

void FileCommands::openData(const QMimeData& data, const QString& name) {
    notice_->hide();
    const QStringList paths = localFilesIn(data);
    const auto teaches = [](const QString& path) {
        return looksLikeLessonFile(path) || looksLikeExerciseFile(path);
    };
    if (const auto lesson = std::ranges::find_if(paths, teaches); lesson != paths.end()) {
        open(*lesson);
    } else if (std::ranges::any_of(paths, looksLikeResultFile)) {
        // Any file among them that is no valid result file gets an error with its name.
        session_.files().openResults(paths);
    } else if (!paths.isEmpty()) {
        // An image may come together with a pipeline or a kernel.
        const auto holdsSteps = [](const QString& path) {
            return KernelFiles::isKernelName(path) || looksLikePipelineFile(path);
        };
        const auto pipeline = std::ranges::find_if(paths, holdsSteps);
        const auto image = std::ranges::find_if_not(paths, holdsSteps);
        for (const auto& path : {image, pipeline}) {
            if (path != paths.end()) {
                open(*path);
            }
        }
    } else if (const QString format = encodedFormatIn(data); !format.isEmpty()) {
        session_.files().openBytes(name, [bytes = data.data(format)] { return bytes; });
    } else {
        session_.files().openBytes(name, [image = qvariant_cast<QImage>(data.imageData())] {
            QBuffer png;
            png.open(QIODevice::WriteOnly);
            image.save(&png, "PNG", 100);
            return png.data();
        });
    }
}

} // namespace gridlens
