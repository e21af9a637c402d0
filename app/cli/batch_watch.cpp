#include "app/cli/batch_watch.hpp"

#include "app/batch/batch_words.hpp"
#include "app/cli/output.hpp"
#include "gpu/platform/this_process.hpp"

#include <atomic>
#include <condition_variable>

#include <iostream>
#include <utility>

namespace gridlens::cli {

BatchWatch::BatchWatch() : thread_([this](const std::stop_token& finished) { watch(finished); }) {
    catchStopSignals(true);
}

BatchWatch::~BatchWatch() {
    thread_.request_stop();
    thread_.join();
    catchStopSignals(false);
    wipeLine();
}

BatchObserver BatchWatch::observer() {
    return {[this](const BatchCounts& counts) {
                const std::scoped_lock lock(mutex_);
                counts_ = counts;
            },
            [this](const FailedFile& file) {
                const std::scoped_lock lock(mutex_);
                wipeLine();
                printNote(file.cause);
            }};
}

void BatchWatch::watch(const std::stop_token& finished) {
    using namespace std::chrono_literals;
    const bool onTerminal = errorOutputIsTerminal();
    const int ticksALine = onTerminal ? 4 : 200; // a log gets a line every ten seconds
    std::condition_variable_any never;
    std::unique_lock lock(mutex_);
    for (int tick = 1; !never.wait_for(lock, finished, 50ms, [&] { return finished.stop_requested(); });
         ++tick) {
        if (wasAskedToStop() && stop_.request_stop()) {
            // Catch signals until here, not just once: `timeout` signals both the process and its group.
            catchStopSignals(false);
        }
        if (tick % ticksALine != 0 || counts_.total == 0) {
            continue;
        }
        const Message text = batchProgressText(counts_);
        if (onTerminal) {
            const double share = static_cast<double>(counts_.done()) / static_cast<double>(counts_.total);
            std::cerr << '\r' << progressBar(share) << ' ' << text.english() << "\033[K" << std::flush;
            lineShown_ = true;
        } else {
            printNote(text);
        }
    }
}

void BatchWatch::wipeLine() {
    if (std::exchange(lineShown_, false)) {
        std::cerr << "\r\033[K" << std::flush;
    }
}

} // namespace gridlens::cli
