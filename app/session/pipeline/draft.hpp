#pragma once

#include "gpu/core/pipeline.hpp"

#include <QLockFile>
#include <QObject>
#include <QThreadPool>

#include <optional>

namespace gridlens {

class UserKernels;
class PipelineEditor;

/// The file of one draft, which is deleted with this object. A failure to write it is ignored.
class DraftFile {
public:
    DraftFile();
    ~DraftFile();

    /// keep() writes the file and discard() deletes it, both in the background.
    void keep(const Pipeline& pipeline);
    void discard();

    /// Takes over the draft file of a window that has ended, and marks it as not run. Returns whether it had
    /// that mark already: that window had recovered it too, and never ran it.
    bool adopt(const QString& orphan);
    /// Removes the "not run" mark that adopt() has set.
    void markRun();

private:
    bool lock();

    QString path_;
    QLockFile lock_;
    QThreadPool writer_;
};

/// A copy of a window's unsaved steps, in the settings folder. It is deleted when the window closes, so one
/// that is found later is from a window that crashed or was killed.
class Draft : public QObject {
public:
    Draft(PipelineEditor& editor, UserKernels& kernels);

    /// Loads the latest draft that no running window owns into the editor. Returns whether there was one.
    bool recover();
    /// Notes that the recovered steps have run without a crash.
    void markHarmless();
    /// Whether the steps are a draft that was recovered twice without having run. They may have crashed both
    /// windows, so they do not run until release().
    bool holdsBack() const;
    void release() { heldBack_.reset(); }
    /// An exercise stores its kernel itself, so that needs no draft.
    void setInExercise(bool isInExercise) { isInExercise_ = isInExercise; }

private:
    void refresh();

    PipelineEditor& editor_;
    UserKernels& kernels_;
    bool recovered_ = false; ///< whether a draft was recovered and has not run since
    bool isInExercise_ = false;
    std::optional<Pipeline> heldBack_;
    DraftFile own_;
    DraftFile ofLesson_; ///< for a kernel that the user writes during a lesson
};

} // namespace gridlens
