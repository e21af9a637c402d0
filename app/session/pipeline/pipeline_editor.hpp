#pragma once

#include "gpu/core/pipeline.hpp"

#include <QElapsedTimer>
#include <QObject>

#include <optional>

namespace gridlens {

/// The pipeline that the user edits, the selected step, and what can be undone. It always has a step.
class PipelineEditor : public QObject {
    Q_OBJECT

public:
    explicit PipelineEditor(const Step& first) : now_{{{first}}}, saved_(now_.pipeline) {}

    const Pipeline& pipeline() const { return now_.pipeline; }
    std::size_t selected() const { return now_.selected; }
    const Step& step() const { return now_.pipeline[now_.selected].step; }

    void select(std::size_t index);
    /// Changes the selected step. Changes to one value in quick succession, as in a drag, are undone as one.
    void setStep(const Step& step);
    /// Changes the selected step's operation. Keeps the work-group size, and the variant if the operation has
    /// it.
    void setOperation(const std::string& name);
    bool canAdd() const { return pipeline().size() < mostPipelineSteps; }
    /// Inserts a step after the selected one, and selects it.
    void add(const Step& step);
    bool canRemove() const { return pipeline().size() > 1; }
    void removeSelected();
    void move(std::size_t from, std::size_t to);
    void setEnabled(std::size_t index, bool enabled);
    /// Replaces all steps in one edit. `editName` completes the menu's "Undo …".
    void replace(const Pipeline& pipeline, std::size_t selected, const QString& editName);

    /// The name of the edit that undo() or redo() would apply; empty if there is none.
    QString undoName() const { return past_.empty() ? QString() : past_.back().editName; }
    QString redoName() const { return future_.empty() ? QString() : future_.back().editName; }
    void undo() { travel(past_, future_); }
    void redo() { travel(future_, past_); }

    /// Starts on another pipeline, and clears the undo history; only a lone step without a file can be
    /// brought back. `path` is empty for steps that no file holds.
    void start(const Pipeline& pipeline, const QString& path);
    void markSaved(const Pipeline& pipeline, const QString& path);
    const QString& path() const { return path_; }
    /// The steps as they were at the last start() or markSaved().
    const Pipeline& saved() const { return saved_; }
    /// Whether closing would lose steps. A lone step without a file does not count: Preferences keeps it.
    bool hasUnsavedWork() const {
        return !isSetAside() && (path_.isEmpty() ? pipeline().size() > 1 : pipeline() != saved_);
    }

    /// Sets the user's steps and undo history aside for a lesson, until bringBack(). The steps in between
    /// never count as unsaved.
    void setAside();
    void bringBack();
    bool isSetAside() const { return own_.has_value(); }

Q_SIGNALS:
    /// The steps, the selection or the saved state has changed.
    void changed();

private:
    struct State {
        Pipeline pipeline;
        std::size_t selected = 0;
    };
    struct Edit {
        State other; ///< the state before the edit; once it is undone, the state after it
        QString editName;
    };
    struct Work {
        State now;
        std::vector<Edit> past;
        std::vector<Edit> future;
        Pipeline saved;
        QString path;
    };

    void apply(State next, const QString& editName, const std::string& gesture = {});
    void travel(std::vector<Edit>& from, std::vector<Edit>& to);

    State now_;
    std::vector<Edit> past_;
    std::vector<Edit> future_;
    std::string gesture_; ///< the key of the one value that the last edit changed, to merge a drag's edits
    QElapsedTimer sinceEdit_;
    Pipeline saved_;
    QString path_;
    std::optional<Work> own_;
};

} // namespace gridlens
