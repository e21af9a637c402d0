#pragma once

#include <QString>

// A lesson's texts for showing. They may hold `code`, blocks of code between two lines of three backticks,
// and paragraphs that empty lines part. Nothing else in them is markup.
namespace gridlens {

/// Translates a lesson's text, in the context "Lessons". A text without a translation stays as it is.
QString lessonText(const QString& text);

/// Whether the text has code or paragraphs, which plainWords() cannot show.
bool hasLessonMarkup(const QString& text);
/// The text without the backticks around its code.
QString plainWords(const QString& text);
/// The text as Qt's rich text, with its code in `codeFamily`. All that the author wrote is escaped.
QString lessonHtml(const QString& text, const QString& codeFamily);

} // namespace gridlens
