#pragma once

#include "gpu/core/pipeline.hpp"

#include <QObject>

#include <functional>

namespace gridlens {

class FileCommands;
class NoticeBar;
class Session;
struct StepActions;

/// Opens and saves the pipeline, and sees to it that unsaved steps are never lost without a word.
class PipelineCommands : public QObject {
    Q_OBJECT

public:
    PipelineCommands(Session& session, const StepActions& actions, FileCommands& files, NoticeBar* notice);

    /// Brings back the steps of a window that ended without closing, if there was one.
    void recoverDraft();
    /// Calls `proceed` once unsaved steps have been saved or given up; at once if there are none.
    void afterSettling(const std::function<void()>& proceed);

Q_SIGNALS:
    void announced(const QString& text);

private:
    void offerBatch();
    void askToOpen();
    void take(const Pipeline& pipeline, const QString& path);
    void save(const std::function<void()>& then);
    void askToReplace(const std::function<void()>& then);
    void askToSave(const std::function<void()>& then);
    void write(const QString& path, const std::function<void()>& then);

    Session& session_;
    FileCommands& files_;
    NoticeBar* notice_;
};

} // namespace gridlens
