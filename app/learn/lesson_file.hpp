#pragma once

#include "app/learn/lesson.hpp"

// The JSON lesson file. Failures are file errors: one sentence with the file's name, the place and the cause.
namespace gridlens {

/// The paths of the lessons that come with the program, in their order.
QStringList shippedLessons();

/// By its content, whatever its name. A damaged lesson counts. Never throws.
bool looksLikeLessonFile(const QString& path);

/// With the recording that it names. A step that the recording lacks has none.
Lesson readLessonFile(const QString& path);
/// For making the recording, which need not exist yet.
Lesson readLessonWithoutRecording(const QString& path);

} // namespace gridlens
