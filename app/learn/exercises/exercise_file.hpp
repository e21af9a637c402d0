#pragma once

#include "app/learn/exercises/exercise.hpp"

namespace gridlens {

/// The exercises that come with Gridlens, from first to last.
const std::vector<Exercise>& shippedExercises();

bool looksLikeExerciseFile(const QString& path);

/// The shipped exercise of this name, or else the one in this file. Throws a usage error for an unknown name,
/// and a file error that says where a file is wrong.
Exercise findExercise(const QString& nameOrPath);

} // namespace gridlens
