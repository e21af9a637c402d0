#include "app/session/pipeline/draft.hpp"

#include "app/io/pipelines/pipeline_file.hpp"
#include "app/session/preferences.hpp"
#include "app/session/user_kernels/user_kernels.hpp"
#include "gpu/base/error.hpp"

#include <QDir>
#include <QUuid>

#include <algorithm>
#include <utility>

namespace gridlens {
namespace {

QDir draftFolder() {
    return {Preferences::folder() + "/drafts"};
}

/// The ending of an empty file that marks a draft as recovered and not run since.
constexpr const char* neverRanMark = ".never-ran";

/// Calls `take` with the latest draft that no running window owns, while no other window can claim it.
bool withOrphan(const std::function<void(const QString& path, const Pipeline&)>& take) {
    for (const QFileInfo& file : draftFolder().entryInfoList({"*.json"}, QDir::Files, QDir::Time)) {
        QLockFile lock(file.filePath() + ".lock");
        lock.setStaleLockTime(0); // the lock holds until its process ends, however old it is
        if (!lock.tryLock(0)) {
            continue;
        }
        try {
            take(file.filePath(), readPipelineFile(file.filePath()));
            return true;
        } catch (const Error&) {
            continue; // it may be from a newer release, which will find it
        }
    }
    return false;
}

} // namespace

DraftFile::DraftFile()
    : path_(draftFolder().filePath(QUuid::createUuid().toString(QUuid::Id128) + ".json")),
      lock_(path_ + ".lock") {
    writer_.setMaxThreadCount(1);
}

DraftFile::~DraftFile() {
    discard();
    writer_.waitForDone();
    markRun();
}

bool DraftFile::lock() {
    return lock_.isLocked() || (QDir().mkpath(QFileInfo(path_).path()) && lock_.tryLock(0));
}

bool DraftFile::adopt(const QString& orphan) {
    writer_.waitForDone();
    if (lock()) {
        QFile(path_ + neverRanMark).open(QIODevice::WriteOnly);
        QFile::remove(path_);
        QFile::rename(orphan, path_);
    }
    return QFile::remove(orphan + neverRanMark);
}

void DraftFile::markRun() {
    QFile::remove(path_ + neverRanMark);
}

void DraftFile::keep(const Pipeline& pipeline) {
    writer_.clear();
    writer_.start([this, pipeline] {
        try {
            if (lock()) {
                writePipelineFile(path_, pipeline);
            }
        } catch (const Error&) {
            return; // the last draft that could be written stays
        }
    });
}

void DraftFile::discard() {
    writer_.clear();
    writer_.start([this] { QFile::remove(path_); });
}

Draft::Draft(PipelineEditor& editor, UserKernels& kernels) : editor_(editor), kernels_(kernels) {
    connect(&editor_, &PipelineEditor::changed, this, &Draft::refresh);
    connect(&kernels_, &UserKernels::changed, this, &Draft::refresh);
}

bool Draft::recover() {
    return withOrphan([this](const QString& path, const Pipeline& pipeline) {
        heldBack_ = own_.adopt(path) ? std::optional(pipeline) : std::nullopt;
        recovered_ = true;
        editor_.start(pipeline, {});
        kernels_.backUpUnsaved();
    });
}

void Draft::markHarmless() {
    if (std::exchange(recovered_, false)) {
        own_.markRun();
    }
}

bool Draft::holdsBack() const {
    return heldBack_ == editor_.pipeline();
}

void Draft::refresh() {
    const auto isUnsaved = [this](const PipelineStep& entry) { return kernels_.isUnsaved(entry.step); };
    if (editor_.isSetAside() && !isInExercise_ && std::ranges::any_of(editor_.pipeline(), isUnsaved)) {
        ofLesson_.keep(kernels_.asTyped());
    } else {
        ofLesson_.discard();
    }
    if (editor_.isSetAside()) {
        return; // the draft of the user's own steps stays
    }
    if (kernels_.hasUnsavedWork()) {
        own_.keep(kernels_.asTyped());
    } else {
        own_.discard();
    }
}

} // namespace gridlens
