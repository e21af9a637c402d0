#include "app/session/pipeline/pipeline_editor.hpp"

#include "app/session/user_kernels/kernel_library.hpp"
#include "gpu/operations/catalog.hpp"

#include <algorithm>
#include <numeric>

namespace gridlens {
namespace {

constexpr int gesturePauseMilliseconds = 1000;
constexpr std::size_t mostEdits = 1000;

/// The indices of a pipeline's steps.
std::vector<std::size_t> orderOf(const Pipeline& pipeline) {
    std::vector<std::size_t> order(pipeline.size());
    std::iota(order.begin(), order.end(), 0);
    return order;
}

/// The name of the one value in which two steps differ, if they differ in nothing else.
std::string onlyChangedValue(const Step& before, const Step& after) {
    for (const auto& [key, value] : after.values) {
        Step changed = before;
        changed.values[key] = value;
        if (changed == after) {
            return key;
        }
    }
    return {};
}

} // namespace

void PipelineEditor::select(std::size_t index) {
    if (index < pipeline().size() && index != now_.selected) {
        now_.selected = index;
        gesture_.clear();
        Q_EMIT changed();
    }
}

void PipelineEditor::setStep(const Step& step) {
    State next = now_;
    next.pipeline[next.selected].step = step;
    apply(std::move(next), tr("the change to step %1").arg(selected() + 1),
          onlyChangedValue(this->step(), step));
}

void PipelineEditor::setOperation(const std::string& name) {
    if (name != step().operation) {
        const bool keepsVariant = std::ranges::count(findOperation(name).variantNames(), step().variant) > 0;
        setStep({name, KernelLibrary::newStep(name).values,
                 keepsVariant ? step().variant : std::string(autoVariant), step().workGroup});
    }
}

void PipelineEditor::add(const Step& step) {
    if (canAdd()) {
        Pipeline longer = pipeline();
        longer.push_back({step});
        std::vector<std::size_t> order = orderOf(pipeline());
        order.insert(order.begin() + static_cast<std::ptrdiff_t>(selected() + 1), order.size());
        State next{rearranged(longer, order), selected() + 1};
        apply(std::move(next), tr("adding a step"));
    }
}

void PipelineEditor::removeSelected() {
    if (canRemove()) {
        std::vector<std::size_t> order = orderOf(pipeline());
        std::erase(order, selected());
        State next{rearranged(pipeline(), order), std::min(selected(), order.size() - 1)};
        apply(std::move(next), tr("removing a step"));
    }
}

void PipelineEditor::move(std::size_t from, std::size_t to) {
    if (std::max(from, to) < pipeline().size()) {
        std::vector<std::size_t> order = orderOf(pipeline());
        std::erase(order, from);
        order.insert(order.begin() + static_cast<std::ptrdiff_t>(to), from);
        apply({rearranged(pipeline(), order), to}, tr("moving a step"));
    }
}

void PipelineEditor::setEnabled(std::size_t index, bool enabled) {
    State next = now_;
    next.pipeline.at(index).enabled = enabled;
    apply(std::move(next),
          (enabled ? tr("switching step %1 on") : tr("switching step %1 off")).arg(index + 1));
}

void PipelineEditor::replace(const Pipeline& pipeline, std::size_t selected, const QString& editName) {
    apply({pipeline, std::min(selected, pipeline.size() - 1)}, editName);
}

void PipelineEditor::start(const Pipeline& pipeline, const QString& path) {
    past_.clear();
    // The user is not asked before a lone step is replaced, so Undo can bring it back.
    if (!isSetAside() && path_.isEmpty() && now_.pipeline.size() == 1 && now_.pipeline != pipeline) {
        past_.push_back({now_, tr("the change of pipeline")});
    }
    now_ = {pipeline, pipeline.size() - 1};
    future_.clear();
    gesture_.clear();
    markSaved(pipeline, path);
}

void PipelineEditor::markSaved(const Pipeline& pipeline, const QString& path) {
    saved_ = pipeline;
    path_ = path;
    Q_EMIT changed();
}

void PipelineEditor::setAside() {
    if (!own_) {
        own_ = {now_, std::exchange(past_, {}), std::exchange(future_, {}), saved_, std::exchange(path_, {})};
    }
}

void PipelineEditor::bringBack() {
    if (const std::optional<Work> own = std::exchange(own_, {})) {
        now_ = own->now;
        past_ = own->past;
        future_ = own->future;
        gesture_.clear();
        markSaved(own->saved, own->path);
    }
}

void PipelineEditor::apply(State next, const QString& editName, const std::string& gesture) {
    if (next.pipeline == now_.pipeline) {
        select(next.selected);
        return;
    }
    if (gesture.empty() || gesture != gesture_ || sinceEdit_.hasExpired(gesturePauseMilliseconds)) {
        past_.push_back({now_, editName});
    }
    if (past_.size() > mostEdits) {
        past_.erase(past_.begin());
    }
    future_.clear();
    gesture_ = gesture;
    sinceEdit_.start();
    now_ = std::move(next);
    Q_EMIT changed();
}

void PipelineEditor::travel(std::vector<Edit>& from, std::vector<Edit>& to) {
    if (!from.empty()) {
        to.push_back({std::exchange(now_, from.back().other), from.back().editName});
        from.pop_back();
        gesture_.clear();
        Q_EMIT changed();
    }
}

} // namespace gridlens
