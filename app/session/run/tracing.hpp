#pragma once

#include "gpu/helper/tracer.hpp"

#include <QObject>

namespace gridlens {

class Session;

/// The trace of the selected step that the user is looking at, and how far they have stepped through it.
class Tracing : public QObject {
    Q_OBJECT

public:
    explicit Tracing(Session& session);

    /// Traces the work-item that writes a pixel of the step's result.
    void tracePixel(const Region& pixel);
    void traceItem(std::size_t launch, const Size3& item);
    void chooseLaunch(std::size_t launch);
    /// Traces the same place again if a change has outdated the trace, once the changed step has been timed.
    void renew();
    /// Forgets the trace and its place.
    void close();

    /// Null until a trace of the step as it is now has arrived.
    const std::shared_ptr<const TraceResult>& result() const { return result_; }
    /// Whether the user has chosen a place, even if its trace is still to come.
    bool isOpen() const { return pixel_ || item_; }
    bool isRunning() const { return running_; }
    /// Why the latest trace failed; empty if it did not.
    const Message& failure() const { return failure_; }
    std::size_t launch() const { return launch_; }

    /// An index into the trace's steps.
    std::size_t step() const { return step_; }
    /// The line to explain: that of step(), or one that the traced work-item does not run.
    int line() const { return line_; }
    void goToStep(std::size_t step);
    /// Goes to the first step on a line, if there is one.
    void goToLine(int line);

Q_SIGNALS:
    void changed();

private:
    /// What a trace depends on.
    struct Subject {
        std::string image;
        std::vector<Step> steps;
        std::size_t selected = 0;
        int device = -1;

        bool operator==(const Subject&) const = default;
    };

    void start();
    void take(const TraceResult& result);
    void forgetIfOutdated();

    Session& session_;
    std::shared_ptr<Tracer> tracer_ = std::make_shared<Tracer>(); ///< used only on the device's thread
    Subject subject_;
    std::optional<Region> pixel_;
    std::optional<Size3> item_;
    std::size_t launch_ = 0;
    std::shared_ptr<const TraceResult> result_;
    Message failure_;
    bool outdated_ = false;
    bool running_ = false;
    int started_ = 0;
    std::size_t step_ = 0;
    int line_ = 0;
};

} // namespace gridlens
