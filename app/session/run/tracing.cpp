#include "app/session/run/tracing.hpp"

#include "app/session/session.hpp"
#include "gpu/explain/slowness.hpp"

namespace gridlens {

Tracing::Tracing(Session& session) : QObject(&session), session_(session) {
    connect(&session, &Session::settingsChanged, this, &Tracing::forgetIfOutdated);
}

void Tracing::tracePixel(const Region& pixel) {
    pixel_ = pixel;
    item_.reset();
    start();
}

void Tracing::traceItem(std::size_t launch, const Size3& item) {
    pixel_.reset();
    item_ = item;
    launch_ = launch;
    start();
}

void Tracing::chooseLaunch(std::size_t launch) {
    launch_ = launch;
    if (isOpen()) {
        tracePixel(pixel_.value_or(Region()));
    } else {
        Q_EMIT changed();
    }
}

void Tracing::renew() {
    const RunState& run = session_.run();
    if (outdated_ && pixel_ && run.agreement && !run.failure && !session_.isStudying() &&
        !session_.isTuning()) {
        start();
    }
}

void Tracing::close() {
    ++started_;
    pixel_.reset();
    item_.reset();
    result_.reset();
    failure_ = {};
    if (std::exchange(running_, false)) {
        session_.cancel();
    }
    Q_EMIT changed();
}

void Tracing::start() {
    outdated_ = false;
    const std::optional<Outcome<Plan>> planned = session_.plan(session_.step());
    const Plan* plan = planned ? std::get_if<Plan>(&*planned) : nullptr;
    if (plan == nullptr) {
        return;
    }
    launch_ = std::min(launch_, plan->launches.size() - 1);
    if (const ImageShape& shape = plan->output; pixel_) {
        pixel_ = Region{std::min(pixel_->x, shape.width - 1), std::min(pixel_->y, shape.height - 1),
                        std::min(pixel_->z, shape.depth - 1)};
    }
    const auto end = [this, number = ++started_](const Message& failure) {
        if (number == started_) {
            running_ = false;
            failure_ = failure;
            Q_EMIT changed();
        }
    };
    const auto work = [this, end, tracer = tracer_, pixel = pixel_,
                       place = TracePlace{launch_, item_.value_or(Size3())}](
                          Runner& runner, const Request& request, const Progress& progress,
                          const Study::ToWindow& toWindow) {
        const auto show = [&](const TraceResult& result) { toWindow([this, result] { take(result); }); };
        try {
            show(pixel ? tracer->tracePixel(runner, request, place.launch, *pixel, progress, show)
                       : tracer->traceItem(runner, request, place, progress, show));
            toWindow([end] { end({}); });
        } catch (const Error& error) {
            toWindow([end, error] { end(error.message()); });
        }
    };
    result_.reset();
    failure_ = {};
    running_ = true;
    session_.study({tr("Tracing"), Study::Scope::SelectedStep, work, [end] { end({}); }});
    Q_EMIT changed();
}

void Tracing::take(const TraceResult& result) {
    if (!isOpen()) {
        return;
    }
    const bool isFirst = !result_ || result_->place != result.place;
    result_ = std::make_shared<TraceResult>(result);
    if (!isFirst) { // the rest of a long trace
        Q_EMIT changed();
        return;
    }
    const std::vector<TraceStep>& steps = result.trace.steps;
    step_ = std::max<std::size_t>(steps.size(), 1) - 1;
    int line = likeliestCause(result.trace, result.resources, result.groupItems()).line;
    const auto accessing =
        std::ranges::find_if(result.trace.lines, [](const TracedLine& each) { return !each.global.empty(); });
    line = line == 0 && accessing != result.trace.lines.end() ? accessing->line : line;
    // The values of the whole run stay in sight, beside the line that most needs explaining.
    line_ = line == 0 && !steps.empty() ? steps.back().line : line;
    Q_EMIT changed();
}

void Tracing::goToStep(std::size_t step) {
    if (result_ && step < result_->trace.steps.size()) {
        step_ = step;
        line_ = result_->trace.steps[step].line;
        Q_EMIT changed();
    }
}

void Tracing::goToLine(int line) {
    if (!result_) {
        return;
    }
    const std::vector<TraceStep>& steps = result_->trace.steps;
    if (const auto found = std::ranges::find(steps, line, &TraceStep::line); found != steps.end()) {
        goToStep(found - steps.begin());
    } else if (result_->trace.line(line) != nullptr) {
        line_ = line;
        Q_EMIT changed();
    }
}

void Tracing::forgetIfOutdated() {
    const SharedPicture& picture = session_.document().picture;
    const Subject now{picture ? picture->pixels.contentKey() : "", session_.steps(),
                      session_.editor().selected(), session_.settings().device};
    if (std::exchange(subject_, now) != now) {
        ++started_;
        outdated_ = true;
        running_ = false;
        result_.reset();
        item_.reset();
        failure_ = {};
        Q_EMIT changed();
    }
}

} // namespace gridlens
