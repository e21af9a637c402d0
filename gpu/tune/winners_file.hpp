#pragma once

#include <array>
#include <filesystem>
#include <functional>
#include <string>
#include <vector>

namespace gridlens {

/// One line of the winners' file. It stays text, so that a line about another release's operation survives.
struct WinnerRecord {
    std::string release;
    std::string device;
    std::string driver;
    std::string format;
    std::array<int, 3> size{}; ///< of the image that was tuned on
    std::string step;

    bool operator==(const WinnerRecord&) const = default;
};

using WinnerRecords = std::vector<WinnerRecord>;

struct ParsedWinners {
    WinnerRecords records;
    bool newerVersion = false; ///< the file has a newer format, so its records are not read
};

/// Parses the text of the winners' file, and skips damaged lines.
ParsedWinners parseWinners(std::string_view text);
std::string winnersText(const WinnerRecords& records);
/// The text as a record can hold it: without tabs and other control characters.
std::string asWinnerField(std::string text);

/// No records if the file is missing, unreadable or of a newer version.
WinnerRecords readWinners(const std::filesystem::path& file);
/// Reads, changes and atomically replaces the file, while other processes wait their turn. Returns what the
/// file then holds. Throws a file error, and leaves the file as it was.
WinnerRecords changeWinners(const std::filesystem::path& file,
                            const std::function<void(WinnerRecords&)>& change);

} // namespace gridlens
