#pragma once

#include "gpu/base/message.hpp"

#include <cstdint>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

// Reading and writing numbers and names. Nothing here depends on the locale.
namespace gridlens {

/// The whole of `text` as a number, or nothing. "nan" and "inf" are numbers here.
std::optional<double> parseNumber(std::string_view text);
std::optional<std::int64_t> parseInteger(std::string_view text);

/// The shortest text that reads back as `value`.
std::string formatNumber(double value);
/// Like formatNumber, with only a float's digits if a float holds `value`.
std::string formatSample(double value);
std::string formatFixed(double value, int decimals);
/// "166,656"
std::string formatCount(std::uint64_t count);
/// Three significant digits: "179 µs", "2.98 ms".
std::string formatDuration(double nanoseconds);
/// "128 MB", in powers of 1000.
std::string formatBytes(std::uint64_t bytes);
/// "1,427 GB/s"
std::string formatBandwidth(double bytes, double nanoseconds);

std::vector<std::string> split(std::string_view text, char separator);
std::string join(const std::vector<std::string>& parts, std::string_view separator);
std::string lowerCase(std::string_view text);
std::string trimmed(std::string_view text);
/// The text with a blank for each ASCII control character, which might steer a terminal. Line ends stay if
/// asked.
std::string printable(std::string text, bool keepsLines = false);
/// A text as one word for a POSIX shell.
std::string shellWord(const std::string& word);
/// What follows a path's last slash.
std::string baseName(std::string_view path);
/// 16 hexadecimal digits of 64-bit FNV-1a. Stored files hold checksums, so no release may change this.
std::string checksum(std::string_view bytes);

/// How many letters must be added, removed or changed to make one word of the other.
std::size_t editDistance(std::string_view from, std::string_view to);
/// "Did you mean …?" when one of `names` is close to `wrong`, and always the list of names.
Message suggestName(std::string_view wrong, const std::vector<std::string>& names);

} // namespace gridlens
