#include "app/cli/output.hpp"

#include "gpu/base/text.hpp"
#include "gpu/platform/this_process.hpp"

#include <algorithm>
#include <chrono>
#include <iostream>
#include <utility>

#include <QJsonObject>

namespace gridlens::cli {
namespace {

std::size_t letterCount(const std::string& utf8) {
    return std::ranges::count_if(utf8, [](char byte) { return (byte & 0xC0) != 0x80; });
}

} // namespace

void printTable(std::vector<Row> rows, const std::set<std::size_t>& rightAligned) {
    for (Row& row : rows) {
        std::ranges::transform(row, row.begin(), [](const std::string& cell) { return printable(cell); });
    }
    std::vector<std::size_t> widths(rows.front().size());
    for (const Row& row : rows) {
        for (std::size_t column = 0; column < row.size(); ++column) {
            widths[column] = std::max(widths[column], letterCount(row[column]));
        }
    }
    for (const Row& row : rows) {
        std::string line;
        for (std::size_t column = 0; column < row.size(); ++column) {
            const std::string padding(widths[column] - letterCount(row[column]), ' ');
            line += rightAligned.contains(column) ? padding + row[column] : row[column] + padding;
            line += "  ";
        }
        std::cout << line.substr(0, line.find_last_not_of(' ') + 1) << '\n';
    }
}

void printJson(const QJsonDocument& document) {
    printJson(document.toJson());
}

void printJson(const QByteArray& text) {
    static bool printed = false;
    if (!std::exchange(printed, true)) {
        std::cout << text.toStdString();
    }
}

QJsonValue firstWrongJson(const Agreement& agreement) {
    const std::optional<SamplePlace>& place = agreement.firstPlace;
    return place ? QJsonObject{{"x", place->x}, {"y", place->y}, {"z", place->z}, {"channel", place->channel}}
                 : QJsonValue();
}

void printNote(const Message& note) {
    std::cerr << "gridlens-cli: " << printable(note.english(), true) << '\n';
}

void printAdvice(const std::vector<DriverAdvice>& advice, std::ostream& stream) {
    for (const DriverAdvice& each : advice) {
        stream << "- " << printable(each.problem.english()) << '\n';
        if (!each.command.empty()) {
            stream << "      " << printable(each.command) << '\n';
        }
    }
}

std::string describe(const ImageShape& shape) {
    return shape.sizeText() + " " + shape.format.name();
}

std::string progressBar(double share) {
    constexpr std::size_t barWidth = 30;
    std::string bar(static_cast<std::size_t>(std::clamp(share, 0.0, 1.0) * barWidth), '#');
    bar.resize(barWidth, '.');
    return "[" + bar + "]";
}

ProgressLine::ProgressLine(std::string label) {
    using Clock = std::chrono::steady_clock;
    if (!errorOutputIsTerminal()) {
        return;
    }
    progress_.observer = [this, label = std::move(label),
                          next = Clock::now() + std::chrono::seconds(1)](double share) mutable {
        if (Clock::now() >= next) {
            next = Clock::now() + std::chrono::milliseconds(200);
            shown_ = true;
            std::cerr << '\r' << label << ' ' << progressBar(share) << ' ' << static_cast<int>(100 * share)
                      << "%\033[K" << std::flush;
        }
    };
}

ProgressLine::~ProgressLine() {
    if (shown_) {
        std::cerr << "\r\033[K" << std::flush;
    }
}

} // namespace gridlens::cli
