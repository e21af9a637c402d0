#pragma once

#include "app/common/picture.hpp"
#include "app/io/images/image_file.hpp"
#include "app/session/background.hpp"
#include "app/session/run/input_memory.hpp"
#include "gpu/core/pipeline.hpp"
#include "gpu/core/results.hpp"

#include <QStringList>
#include <QThreadPool>

namespace gridlens {

struct Lesson;

struct Document {
    SharedPicture picture;
    QString name; ///< for the title bar
    QString path; ///< empty for a sample image or a pasted one
};

/// Work in progress, for the status bar.
struct Activity {
    QString text; ///< empty when nothing is in progress
    double share = -1;
};

/// Opens and saves files off the window's thread. Opening an image cancels the opening of an earlier one;
/// every save runs.
class FileJobs : public QObject {
    Q_OBJECT

public:
    explicit FileJobs(InputMemory& inputMemory);
    /// Waits for the saves.
    ~FileJobs() override;

    /// Opens an image by its path, or a sample image by its name.
    void open(const QString& name);
    /// Opens an image from memory. `bytes` gives the file's content, and is called in the background.
    void openBytes(const QString& name, const std::function<QByteArray()>& bytes);
    /// `inputPath` is the file that the picture was made from, if any.
    void save(const QString& path, const SharedPicture& picture, const QString& inputPath = {},
              OnLoss onLoss = OnLoss::Refuse);
    /// Saves a file that is not an image, by calling `save` in the background. Calls `then` on success.
    void write(const QString& path, const std::function<void()>& save,
               const std::function<void()>& then = {});
    /// Reads result files. One that is refused does not hold up the others.
    void openResults(const QStringList& paths);
    void openPipeline(const QString& path);
    void openLesson(const QString& path);
    void encodeForClipboard(const SharedPicture& picture, int slice, OnLoss onLoss = OnLoss::Refuse);
    void cancelOpening();
    void cancel();

    /// Which metadata saved and copied images keep.
    Metadata metadata() const { return metadata_; }
    void setMetadata(Metadata metadata) { metadata_ = metadata; }

    bool isBusy() const { return isOpening() || isWriting() || reads_ > 0; }
    bool isOpening() const { return !opening_.isEmpty(); }
    bool isWriting() const { return writes_ > 0; }
    Activity activity() const;

Q_SIGNALS:
    void opened(const gridlens::Document& document, const QStringList& notes);
    void saved(const QString& path, const QStringList& losses);
    void encoded(const QByteArray& png, const QStringList& losses);
    void resultsOpened(const std::vector<gridlens::ResultSet>& files, const QStringList& problems);
    void pipelineOpened(const gridlens::Pipeline& pipeline, const QString& path);
    void lessonOpened(const std::shared_ptr<const gridlens::Lesson>& lesson, const QString& path);
    void exerciseWanted(const QString& path);
    void openFailed(const QString& message);
    void writeFailed(const QString& message);
    /// Follows the failure of a job that would have lost data. `allow` retries it and accepts the loss.
    void lossRefused(const QString& message, const std::function<void()>& allow);
    void busyChanged();

private:
    template <typename Decode>
    void startOpening(const QString& name, const QString& path, const Decode& decode,
                      OnLoss onLoss = OnLoss::Refuse);
    template <typename Work, typename Done>
    void startWriting(const QString& text, const Work& work, const Done& done,
                      const std::function<void()>& allowLoss = {});

    void enqueue(const LatestTask::Task& task);

    InputMemory& inputMemory_;
    Metadata metadata_ = Metadata::Keep;
    QString opening_;
    QString writing_;
    int openTicket_ = 0;
    int writes_ = 0;
    int reads_ = 0; ///< result files, pipelines and lessons that are queued or being read
    SharedShare openShare_ = makeShare();
    SharedShare writeShare_ = makeShare();
    std::stop_source stopQueued_;
    QThreadPool queue_; ///< runs the saves, and the reads of all files but images
    LatestTask opener_;
};

} // namespace gridlens
