#pragma once

#include "app/learn/lesson.hpp"

// The JSON lesson file. Failures are file errors: one sentence with the file's name, the place and the cause.
namespace gridlens {

/// The paths of the lessons that come with the program, in their order.
QStringList shippedLessons();

/// Whether a file's content looks like a lesson, even a damaged one, whatever its name. Never throws.
bool looksLikeLessonFile(const QString& path);

/// Reads a lesson and the recording that it names. A step that the recording lacks gets no recorded runs.
Lesson readLessonFile(const QString& path);
/// Reads a lesson alone, for making its recording, which need not exist yet.
Lesson readLessonWithoutRecording(const QString& path);

} // namespace gridlens
