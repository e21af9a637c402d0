#pragma once

#include "gpu/explain/trace.hpp"

#include <QCoreApplication>

namespace gridlens {

/// What a trace says of a line, in words.
struct LineWords {
    /// A few words for the editor's margin; empty if the line is of no interest.
    QString remark;
    bool isCostly = false;
    bool isFrugal = false; ///< it uses all of the memory that it asks for

    static LineWords of(const TracedLine& line, int lanes);
    /// "i = 5, j = 0"
    static QString values(const std::vector<TracedValue>& values);

    Q_DECLARE_TR_FUNCTIONS(LineWords)
};

} // namespace gridlens
