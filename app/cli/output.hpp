#pragma once

#include "gpu/base/progress.hpp"
#include "gpu/core/device_info.hpp"
#include "gpu/core/image.hpp"
#include "gpu/core/report.hpp"

#include <QJsonDocument>
#include <QJsonObject>
#include <QJsonValue>

#include <iosfwd>
#include <set>

// Results go to standard output, and everything else to standard error.
namespace gridlens::cli {

using Row = std::vector<std::string>;

/// Aligns the columns. The first row is the heading.
void printTable(std::vector<Row> rows, const std::set<std::size_t>& rightAligned = {});
/// Standard output holds one JSON value, so only the first call prints.
void printJson(const QJsonDocument& document);
void printJson(const QByteArray& text);

/// Where the first wrong sample lies; null if there is none.
QJsonValue firstWrongJson(const Agreement& agreement);

void printNote(const Message& note);
void printAdvice(const std::vector<DriverAdvice>& advice, std::ostream& stream);

/// "640 × 480 rgb8"
std::string describe(const ImageShape& shape);

/// "[######........]" for a share from 0 to 1.
std::string progressBar(double share);

/// A bar that appears on a terminal once the work has taken a second, and is wiped at the end.
class ProgressLine {
public:
    explicit ProgressLine(std::string label);
    ProgressLine(const ProgressLine&) = delete;
    ProgressLine& operator=(const ProgressLine&) = delete;
    ~ProgressLine();

    const Progress& progress() const { return progress_; }

private:
    Progress progress_;
    bool shown_ = false;
};

} // namespace gridlens::cli
