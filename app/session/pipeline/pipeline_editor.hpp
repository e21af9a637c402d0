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
    /// Keeps the work-group, and the variant if the new operation has it.
    void setOperation(const std::string& name);
    bool canAdd() const { return pipeline().size() < mostPipelineSteps; }
    /// After the selected step, and selects it.
    void add(const Step& step);
    bool canRemove() const { return pipeline().size() > 1; }
    void removeSelected();
    void move(std::size_t from, std::size_t to);
    void setEnabled(std::size_t index, bool enabled);
    /// `editName` goes on from "Undo".
    void replace(const Pipeline& pipeline, std::size_t selected, const QString& editName);

    /// Empty if there is nothing to undo, or to redo.
    QString undoName() const { return past_.empty() ? QString() : past_.back().editName; }
    QString redoName() const { return future_.empty() ? QString() : future_.back().editName; }
    void undo() { travel(past_, future_); }
    void redo() { travel(future_, past_); }

    /// Begins afresh, with at most a lone step to go back to. `path` is empty for steps that no file holds.
    void start(const Pipeline& pipeline, const QString& path);
    void markSaved(const Pipeline& pipeline, const QString& path);
    const QString& path() const { return path_; }
    /// What that file holds.
    const Pipeline& saved() const { return saved_; }
    /// A lone step without a file does not count: the settings remember it.
    bool hasUnsavedWork() const {
        return !isSetAside() && (path_.isEmpty() ? pipeline().size() > 1 : pipeline() != saved_);
    }

    /// Sets all of the user's work aside until bringBack(). The steps in between are nobody's work.
    void setAside();
    void bringBack();
    bool isSetAside() const { return own_.has_value(); }

Q_SIGNALS:
    /// Anything at all.
    void changed();

private:
    struct State {
        Pipeline pipeline;
        std::size_t selected = 0;
    };
    struct Edit {
        State other; ///< before it, or after it once it is undone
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
    std::string gesture_; ///< the value that the last edit changed
    QElapsedTimer sinceEdit_;
    Pipeline saved_;
    QString path_;
    std::optional<Work> own_;
};

} // namespace gridlens
