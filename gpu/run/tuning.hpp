#pragma once

#include "gpu/core/statistics.hpp"
#include "gpu/core/step.hpp"

namespace gridlens {

/// One variant in one work-group size, and how far it got in tuning.
struct Candidate {
    enum class Fate {
        Finalist, ///< timed in turns with the other finalists
        Dropped,  ///< too slow in its first timing; its time is rough, and has no repeats
        Wrong,
        Unavailable,
    };

    std::string variant;
    WorkGroup workGroup;    ///< as launched; automatic only if the variant is unavailable in any size
    bool isDefault = false; ///< what `auto` stands for where nothing is remembered
    Fate fate = Fate::Dropped;
    Timing time;
    Message reason; ///< why it is wrong or unavailable
};

/// What "Find fastest" found.
struct Tuning {
    /// The winner first, then in the order of Fate, and by time.
    std::vector<Candidate> candidates;
    /// Why the winner could not be saved, or empty. An unsaved winner holds until the program ends.
    Message notSaved;

    const Candidate& winner() const { return candidates.front(); }
    const Candidate& builtIn() const;
};

} // namespace gridlens
