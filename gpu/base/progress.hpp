#pragma once

#include "gpu/base/error.hpp"

#include <functional>
#include <stop_token>

namespace gridlens {

/// Lets a caller watch and cancel long work. A default Progress never stops and reports to nobody.
struct Progress {
    std::stop_token stop;
    /// Called on the working thread with the share done, 0 to 1. It may block, which pauses the work.
    std::function<void(double)> observer;

    void throwIfStopped() const {
        if (stop.stop_requested()) {
            throw Error(ErrorKind::Cancelled, Message(GRIDLENS_TEXT("Cancelled.")));
        }
    }

    /// Reports that `done` of `total` is finished, and throws if the work should stop.
    template <typename Done, typename Total>
    void advance(Done done, Total total) const {
        if (observer) {
            observer(static_cast<double>(done) / static_cast<double>(total));
        }
        throwIfStopped();
    }

    /// The progress of part `index` of `count` equal parts.
    Progress part(std::size_t index, std::size_t count) const {
        if (!observer) {
            return *this;
        }
        return {stop, [whole = observer, index, count](double share) {
                    whole((static_cast<double>(index) + share) / static_cast<double>(count));
                }};
    }
};

} // namespace gridlens
