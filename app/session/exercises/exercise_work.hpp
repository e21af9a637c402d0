#pragma once

#include "app/learn/exercises/exercise.hpp"

namespace gridlens {

/// What a student has done in one exercise. It is stored in the settings folder.
struct ExerciseWork {
    enum class Reached { Nothing, Correct, AllGoals };

    bool inCuda = false;
    std::string openClText; ///< empty for the starter, as is the next
    std::string cudaText;
    int hintsShown = 0;
    Reached reached = Reached::Nothing; ///< the best so far

    std::string& text() { return inCuda ? cudaText : openClText; }
    bool operator==(const ExerciseWork&) const = default;

    /// Throws a file error if the stored work cannot be read.
    static ExerciseWork load(const Exercise& exercise);
    /// Throws a file error.
    void store(const Exercise& exercise) const;
};

} // namespace gridlens
