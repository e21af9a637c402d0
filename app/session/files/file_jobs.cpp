#include "app/session/files/file_jobs.hpp"

#include "app/common/qt_text.hpp"
#include "app/io/images/description/follow.hpp"
#include "app/io/images/image_source.hpp"
#include "app/io/pipelines/pipeline_file.hpp"
#include "app/io/results/result_file.hpp"
#include "app/learn/lesson_file.hpp"

#include <QFileInfo>

namespace gridlens {
namespace {

QStringList translated(const std::vector<Message>& messages) {
    QStringList texts;
    for (const Message& message : messages) {
        texts << toQString(message);
    }
    return texts;
}

struct ReadResults {
    std::vector<ResultSet> files;
    std::vector<Message> problems;
};

struct Opened {
    SharedPicture picture;
    std::vector<Message> notes;
};

} // namespace

FileJobs::FileJobs(InputMemory& inputMemory) : inputMemory_(inputMemory) {
    queue_.setMaxThreadCount(1); // two saves to one name must land in their order
}

FileJobs::~FileJobs() {
    queue_.waitForDone();
}

template <typename Decode>
void FileJobs::startOpening(const QString& name, const QString& path, const Decode& decode, OnLoss onLoss) {
    const auto work = [this, decode, onLoss](const Progress& progress) {
        InputMemory::Allocator allocator(inputMemory_, progress.stop);
        LoadedImage image = decode(allocator, progress, onLoss);
        return Opened{makePicture(std::move(image.pixels), std::move(image.description)),
                      std::move(image.notes)};
    };
    const auto done = [this, name, path, decode, ticket = ++openTicket_](const Outcome<Opened>& outcome) {
        if (ticket != openTicket_) {
            return;
        }
        opening_.clear();
        if (const auto* image = std::get_if<Opened>(&outcome)) {
            Q_EMIT opened({image->picture, name, path}, translated(image->notes));
        } else {
            const auto& error = std::get<Error>(outcome);
            Q_EMIT openFailed(toQString(error.message()));
            if (error.kind() == ErrorKind::Loss) {
                Q_EMIT lossRefused(toQString(error.message()),
                                   [=, this] { startOpening(name, path, decode, OnLoss::Allow); });
            }
        }
        Q_EMIT busyChanged();
    };
    opening_ = tr("Opening %1").arg(name);
    openShare_ = makeShare();
    opener_.cancel();
    opener_.post(backgroundTask(this, openShare_, work, done));
    Q_EMIT busyChanged();
}

template <typename Work, typename Done>
void FileJobs::startWriting(const QString& text, const Work& work, const Done& done,
                            const std::function<void()>& allowLoss) {
    const auto finished = [this, done, allowLoss](const auto& outcome) {
        --writes_;
        if (const Error* error = std::get_if<Error>(&outcome)) {
            Q_EMIT writeFailed(error->kind() == ErrorKind::Cancelled
                                   ? tr("Cancelled: nothing was saved or copied.")
                                   : toQString(error->message()));
            if (error->kind() == ErrorKind::Loss && allowLoss) {
                Q_EMIT lossRefused(toQString(error->message()), allowLoss);
            }
        } else {
            done(std::get<0>(outcome));
        }
        Q_EMIT busyChanged();
    };
    ++writes_;
    writing_ = text;
    writeShare_ = makeShare();
    enqueue(backgroundTask(this, writeShare_, work, finished));
}

void FileJobs::open(const QString& name) {
    const QFileInfo file(name.startsWith(':') ? "./" + name
                                              : name); // Qt takes a leading colon for a resource
    const bool sample = namesSample(name);
    startOpening(sample || file.fileName().isEmpty() ? name : file.fileName(),
                 sample ? QString() : file.absoluteFilePath(),
                 [name](HostAllocator& allocator, const Progress& progress, OnLoss onLoss) {
                     return openImage(name, allocator, progress, onLoss);
                 });
}

void FileJobs::openBytes(const QString& name, const std::function<QByteArray()>& bytes) {
    startOpening(name, {}, [=](HostAllocator& allocator, const Progress& progress, OnLoss onLoss) {
        return decodeImage(bytes(), name, allocator, progress, onLoss);
    });
}

void FileJobs::save(const QString& path, const SharedPicture& picture, const QString& inputPath,
                    OnLoss onLoss) {
    const SaveOptions options{.metadata = metadata_, .onLoss = onLoss, .inputPath = inputPath};
    startWriting(
        tr("Saving %1").arg(QFileInfo(path).fileName()),
        [=](const Progress& progress) {
            return writeImageFile(path, picture->pixels, picture->description, options, progress);
        },
        [this, path](const std::vector<Message>& losses) { Q_EMIT saved(path, translated(losses)); },
        [=, this] { save(path, picture, inputPath, OnLoss::Allow); });
}

void FileJobs::write(const QString& path, const std::function<void()>& save,
                     const std::function<void()>& then) {
    const auto work = [save](const Progress& progress) {
        progress.throwIfStopped();
        save();
        return true;
    };
    startWriting(tr("Saving %1").arg(QFileInfo(path).fileName()), work, [this, path, then](bool) {
        Q_EMIT saved(path, {});
        if (then) {
            then();
        }
    });
}

void FileJobs::openResults(const QStringList& paths) {
    const auto work = [paths](const Progress& progress) {
        ReadResults read;
        for (const QString& path : paths) {
            progress.throwIfStopped();
            try {
                read.files.push_back(readResultFile(path));
            } catch (...) {
                read.problems.push_back(currentError().message());
            }
        }
        return read;
    };
    const auto done = [this](const Outcome<ReadResults>& outcome) {
        --reads_;
        if (const auto* read = std::get_if<ReadResults>(&outcome)) {
            Q_EMIT resultsOpened(read->files, translated(read->problems));
        }
        Q_EMIT busyChanged();
    };
    ++reads_;
    enqueue(backgroundTask(this, makeShare(), work, done));
}

void FileJobs::openPipeline(const QString& path) {
    const auto done = [this, path](const Outcome<Pipeline>& outcome) {
        --reads_;
        if (const auto* pipeline = std::get_if<Pipeline>(&outcome)) {
            Q_EMIT pipelineOpened(*pipeline, path);
        } else {
            Q_EMIT openFailed(toQString(std::get<Error>(outcome).message()));
        }
        Q_EMIT busyChanged();
    };
    ++reads_;
    enqueue(
        backgroundTask(this, makeShare(), [path](const Progress&) { return readPipelineFile(path); }, done));
}

void FileJobs::openLesson(const QString& path) {
    const auto done = [this, path](const Outcome<Lesson>& outcome) {
        --reads_;
        if (const auto* lesson = std::get_if<Lesson>(&outcome)) {
            Q_EMIT lessonOpened(std::make_shared<Lesson>(*lesson), path);
        } else {
            Q_EMIT openFailed(toQString(std::get<Error>(outcome).message()));
        }
        Q_EMIT busyChanged();
    };
    ++reads_;
    enqueue(
        backgroundTask(this, makeShare(), [path](const Progress&) { return readLessonFile(path); }, done));
}

void FileJobs::enqueue(const LatestTask::Task& task) {
    queue_.start([task, stop = stopQueued_.get_token()] { task(stop); });
    Q_EMIT busyChanged();
}

void FileJobs::encodeForClipboard(const SharedPicture& picture, int slice, OnLoss onLoss) {
    const SaveOptions options{.metadata = metadata_, .onLoss = onLoss};
    startWriting(
        tr("Copying"),
        [=](const Progress& progress) {
            const ImageShape& shape = picture->pixels.shape();
            const Region shown{0, 0, std::min(slice, shape.depth - 1), shape.width, shape.height};
            return encodeImage("png", shape.depth > 1 ? crop(picture->pixels, shown) : picture->pixels,
                               describeSlice(picture->description, shown.z), options, progress);
        },
        [this](const EncodedImage& png) { Q_EMIT encoded(png.bytes, translated(png.losses)); },
        [=, this] { encodeForClipboard(picture, slice, OnLoss::Allow); });
}

void FileJobs::cancelOpening() {
    ++openTicket_;
    opening_.clear();
    opener_.cancel();
    Q_EMIT busyChanged();
}

void FileJobs::cancel() {
    std::exchange(stopQueued_, {}).request_stop();
    cancelOpening();
}

Activity FileJobs::activity() const {
    if (isOpening()) {
        return {opening_, *openShare_};
    }
    if (isWriting()) {
        return {writing_, *writeShare_};
    }
    return {reads_ > 0 ? tr("Reading") : QString()};
}

} // namespace gridlens
