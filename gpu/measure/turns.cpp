#include "gpu/measure/turns.hpp"

#include <algorithm>

namespace gridlens {
namespace {

class Entrant {
public:
    Entrant(TimedRun lap, const Repeats& repeats) : lap_(std::move(lap)), repeats_(repeats) {}

    bool isDone() const { return done_; }
    double shareDone() const { return done_ ? 1 : repeats_.shareDone(times_.size(), spentNs_); }
    Timing timing() const { return Timing::of(times_); }

    /// A warm-up that exceeds the budget counts as a time sample: cold caches hardly affect such long work.
    void warmUp() {
        if (timedRun() && lastNs_ > repeats_.budgetNs) {
            times_.push_back(lastNs_);
            done_ = repeats_.areDone(times_, lastNs_);
        }
    }

    void takeTurn(const Progress& progress) {
        constexpr int lapsInATurn = 3;
        constexpr double shortLapNs = 2e6;
        const Stopwatch watch;
        // A short run is affected by what the entrant before left in the device, so the first is not counted.
        if (lastNs_ < shortLapNs) {
            timedRun();
        }
        for (int lap = 0; lap < lapsInATurn && !done_ && timedRun(); ++lap) {
            progress.throwIfStopped();
            times_.push_back(lastNs_);
            done_ = repeats_.areDone(times_, spentNs_ + watch.elapsedNs());
            if (watch.elapsedNs() > repeats_.budgetNs / 20) {
                break;
            }
        }
        spentNs_ += watch.elapsedNs();
    }

private:
    bool timedRun() {
        const std::optional<double> time = lap_();
        if (!time) {
            times_.clear();
            done_ = true;
        }
        lastNs_ = time.value_or(0);
        return !done_;
    }

    TimedRun lap_;
    Repeats repeats_;
    std::vector<double> times_;
    double lastNs_ = 0;
    double spentNs_ = 0;
    bool done_ = false;
};

} // namespace

std::vector<Timing> timeInTurns(const std::vector<TimedRun>& entrants, const Repeats& repeats,
                                const Progress& progress, const AfterTurn& afterTurn) {
    std::vector<Entrant> field;
    for (const TimedRun& lap : entrants) {
        progress.throwIfStopped();
        field.emplace_back(lap, repeats).warmUp();
    }
    while (!std::ranges::all_of(field, &Entrant::isDone)) {
        double done = 0;
        for (std::size_t i = 0; i < field.size(); ++i) {
            Entrant& entrant = field[i];
            if (!entrant.isDone()) {
                entrant.takeTurn(progress);
                if (afterTurn) {
                    afterTurn(i, entrant.timing());
                }
            }
            done += entrant.shareDone();
        }
        progress.advance(done, field.size());
    }
    std::vector<Timing> timings(field.size());
    std::ranges::transform(field, timings.begin(), &Entrant::timing);
    return timings;
}

} // namespace gridlens
