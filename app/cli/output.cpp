#include "app/cli/output.hpp"

#include "app/common/qt_text.hpp"

#include <unistd.h>

#include <algorithm>
#include <chrono>
#include <iostream>

namespace gridlens::cli {
namespace {

std::size_t letterCount(const std::string& utf8) {
    return std::ranges::count_if(utf8, [](char byte) { return (byte & 0xC0) != 0x80; });
}

} // namespace

void printTable(const std::vector<Row>& rows, const std::set<std::size_t>& rightAligned) {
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
    std::cout << document.toJson().toStdString();
}

void printNote(const Message& note) {
    std::cerr << "gridlens-cli: " << note.english() << '\n';
}

void printAdvice(const std::vector<DriverAdvice>& advice, std::ostream& stream) {
    for (const DriverAdvice& each : advice) {
        stream << "- " << each.problem.english() << '\n';
        if (!each.command.empty()) {
            stream << "      " << each.command << '\n';
        }
    }
}

QJsonObject deviceJson(const DeviceInfo& device) {
    return {{"index", device.index},
            {"name", toQString(device.name)},
            {"type", toQString(deviceTypeName(device.type))},
            {"platform", toQString(device.platform)},
            {"driver", toQString(device.driverVersion)},
            {"max_work_group", static_cast<qint64>(device.maxWorkGroup)},
            {"compute_units", static_cast<qint64>(device.computeUnits)},
            {"memory_bytes", static_cast<qint64>(device.memoryBytes)},
            {"max_buffer_bytes", static_cast<qint64>(device.maxBufferBytes)}};
}

QJsonObject shapeJson(const ImageShape& shape) {
    return {{"width", shape.width},
            {"height", shape.height},
            {"depth", shape.depth},
            {"format", toQString(shape.format.name())}};
}

std::string describe(const ImageShape& shape) {
    return shape.sizeText() + " " + shape.format.name();
}

ProgressLine::ProgressLine(std::string label) {
    using Clock = std::chrono::steady_clock;
    if (isatty(STDERR_FILENO) == 0) {
        return;
    }
    progress_.observer = [this, label = std::move(label),
                          next = Clock::now() + std::chrono::seconds(1)](double share) mutable {
        if (Clock::now() >= next) {
            next = Clock::now() + std::chrono::milliseconds(200);
            shown_ = true;
            std::cerr << '\r' << label << ' ' << static_cast<int>(100 * share) << "%\033[K" << std::flush;
        }
    };
}

ProgressLine::~ProgressLine() {
    if (shown_) {
        std::cerr << "\r\033[K" << std::flush;
    }
}

} // namespace gridlens::cli
