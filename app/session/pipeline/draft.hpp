#pragma once

#include "gpu/core/pipeline.hpp"

#include <QLockFile>
#include <QObject>
#include <QThreadPool>

#include <optional>

namespace gridlens {

class UserKernels;
class PipelineEditor;

/// One draft's file, which goes with this object. A draft that cannot be written is done without.
class DraftFile {
public:
    DraftFile();
    ~DraftFile();

    /// Both work in the background.
    void keep(const Pipeline& pipeline);
    void discard();

    /// Makes another window's draft this one, and says whether that window had brought it back and never run
    /// it.
    bool adopt(const QString& orphan);
    /// Takes away the mark that adopt() leaves for the next window to find.
    void markRun();

private:
    bool lock();

    QString path_;
    QLockFile lock_;
    QThreadPool writer_;
};

/// A copy of a window's unsaved steps beside the settings. It is deleted when the window closes, so one that
/// is found later is from a window that crashed or was killed.
class Draft : public QObject {
public:
    Draft(PipelineEditor& editor, UserKernels& kernels);

    /// Gives the editor the latest draft that no running window owns, and says whether there was one.
    bool recover();
    /// The steps have run without a crash.
    void markHarmless();
    /// Whether the steps are a draft that came back twice without having run. They may be what ended both
    /// windows, so they wait for the user.
    bool holdsBack() const;
    void release() { heldBack_.reset(); }
    /// Whether recover() would find a draft.
    static bool hasOrphan();

private:
    void refresh();

    PipelineEditor& editor_;
    UserKernels& kernels_;
    bool recovered_ = false; ///< and not run since
    std::optional<Pipeline> heldBack_;
    DraftFile own_;
    DraftFile ofLesson_; ///< for a kernel that is written during one
};

} // namespace gridlens
