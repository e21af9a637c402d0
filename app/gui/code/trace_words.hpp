#pragma once

#include "app/widgets/editor/code_editor.hpp"

#include <QCoreApplication>

namespace gridlens {

class Session;

/// What the Source page says of the session's trace, which must have a result.
struct TraceWords {
    /// Each line's figures, or else the values that it has assigned by the current step.
    static QMap<int, CodeEditor::Remark> remarks(const Session& session, const QPalette& palette);
    /// The likeliest cause of the gap to the floor, as rich text whose link is a line's number.
    static QString cause(const Session& session);
    /// What was traced, that it is a model, and what the driver tells of the kernel.
    static QString subject(const Session& session);

    Q_DECLARE_TR_FUNCTIONS(TraceWords)
};

} // namespace gridlens
