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
    QString path; ///< empty for a sample or a pasted image
};

/// Work in progress, for the status bar.
struct Activity {
    QString text; ///< empty when there is none
    double share = -1;
};

/// Decoding and encoding, off the window's thread. A later opening replaces an earlier one; every save runs.
class FileJobs : public QObject {
    Q_OBJECT

public:
    explicit FileJobs(InputMemory& inputMemory);
    /// Waits for the saves.
    ~FileJobs() override;

    /// A path or a sample's name.
    void open(const QString& name);
    /// `bytes` gives a file's content, and is called in the background.
    void openBytes(const QString& name, const std::function<QByteArray()>& bytes);
    /// `inputPath` is the file that the picture was made from, if any.
    void save(const QString& path, const SharedPicture& picture, const QString& inputPath = {},
              OnLoss onLoss = OnLoss::Refuse);
    /// `save` writes a file of another kind, and is called in the background. `then` follows a success.
    void write(const QString& path, const std::function<void()>& save,
               const std::function<void()>& then = {});
    /// Reads result files. One that is refused does not hold up the others.
    void openResults(const QStringList& paths);
    void openPipeline(const QString& path);
    void openLesson(const QString& path);
    void encodeForClipboard(const SharedPicture& picture, int slice, OnLoss onLoss = OnLoss::Refuse);
    void cancelOpening();
    void cancel();

    /// What saved and copied images keep.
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
    void openFailed(const QString& message);
    void writeFailed(const QString& message);
    /// Follows the failure of a job that would have lost data. `allow` starts it again, and accepts the loss.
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
    int reads_ = 0; ///< of result files, pipelines and lessons
    SharedShare openShare_ = makeShare();
    SharedShare writeShare_ = makeShare();
    std::stop_source stopQueued_;
    QThreadPool queue_; ///< saves, and reads of all but images
    LatestTask opener_;
};

} // namespace gridlens
