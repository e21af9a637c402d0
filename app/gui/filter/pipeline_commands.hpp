#pragma once

#include "gpu/core/pipeline.hpp"

#include <QObject>

#include <functional>

namespace gridlens {

class FileCommands;
class NoticeBar;
class Session;
struct StepActions;

/// Opens and saves the pipeline, and asks before unsaved steps would be lost.
class PipelineCommands : public QObject {
    Q_OBJECT

public:
    PipelineCommands(Session& session, const StepActions& actions, FileCommands& files, NoticeBar* notice);

    /// Restores the unsaved steps of a window that crashed or was killed, if there are any.
    void recoverDraft();
    /// Asks whether to save any unsaved steps, and calls `proceed` once they are saved or discarded.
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
