#include "gpu/base/text.hpp"

#include <algorithm>
#include <array>
#include <cfloat>
#include <charconv>
#include <cmath>
#include <memory>
#include <numeric>

namespace gridlens {
namespace {

template <typename Number>
std::optional<Number> parseWhole(std::string_view text) {
    if (text.starts_with('+') && !text.starts_with("+-")) {
        text.remove_prefix(1);
    }
    Number value{};
    const char* end = std::to_address(text.end());
    const auto result = std::from_chars(std::to_address(text.begin()), end, value);
    if (result.ec != std::errc{} || result.ptr != end) {
        return std::nullopt;
    }
    return value;
}

template <typename... Format>
std::string toChars(double value, Format... format) {
    std::array<char, 400> buffer{};
    return {buffer.data(), std::to_chars(buffer.data(), buffer.data() + buffer.size(), value, format...).ptr};
}

std::string threeDigits(double value) {
    if (value >= 99.95) {
        return formatCount(static_cast<std::uint64_t>(std::llround(value)));
    }
    return formatFixed(value, value >= 9.995 ? 1 : 2);
}

std::string inUnits(double value, const std::vector<std::string>& units) {
    std::size_t unit = 0;
    for (; value >= 999.5 && unit + 1 < units.size(); ++unit) {
        value /= 1000;
    }
    return (unit == 0 ? formatFixed(value, 0) : threeDigits(value)) + " " + units[unit];
}

} // namespace

std::optional<double> parseNumber(std::string_view text) {
    return parseWhole<double>(text);
}

std::optional<std::int64_t> parseInteger(std::string_view text) {
    return parseWhole<std::int64_t>(text);
}

std::string formatNumber(double value) {
    const bool plain = std::abs(value) >= 1e-4 && std::abs(value) < 1e15;
    return plain ? toChars(value, std::chars_format::fixed) : toChars(value);
}

std::string formatSample(double value) {
    const bool isFloat =
        std::abs(value) <= FLT_MAX && value != std::floor(value) && static_cast<float>(value) == value;
    std::array<char, 32> digits{};
    return isFloat ? std::string(digits.data(),
                                 std::to_chars(digits.data(), &digits.back(), static_cast<float>(value)).ptr)
                   : formatNumber(value);
}

std::string formatFixed(double value, int decimals) {
    return toChars(value, std::chars_format::fixed, decimals);
}

std::string formatCount(std::uint64_t count) {
    std::string digits = std::to_string(count);
    for (auto position = std::ssize(digits) - 3; position > 0; position -= 3) {
        digits.insert(digits.begin() + position, ',');
    }
    return digits;
}

std::string formatDuration(double nanoseconds) {
    return inUnits(nanoseconds, {"ns", "µs", "ms", "s"});
}

std::string formatBytes(std::uint64_t bytes) {
    return inUnits(static_cast<double>(bytes), {"bytes", "kB", "MB", "GB", "TB"});
}

std::string formatBandwidth(double bytes, double nanoseconds) {
    const double rate = bytes / std::max(nanoseconds, 1.0);
    return rate < 0.1 ? threeDigits(rate * 1000) + " MB/s" : threeDigits(rate) + " GB/s";
}

std::vector<std::string> split(std::string_view text, char separator) {
    std::vector<std::string> parts(1);
    for (const char letter : text) {
        if (letter == separator) {
            parts.emplace_back();
        } else {
            parts.back() += letter;
        }
    }
    return parts;
}

std::string join(const std::vector<std::string>& parts, std::string_view separator) {
    std::string result;
    for (std::size_t i = 0; i < parts.size(); ++i) {
        result.append(i == 0 ? "" : separator).append(parts[i]);
    }
    return result;
}

std::string lowerCase(std::string_view text) {
    std::string result(text);
    for (char& letter : result) {
        if (letter >= 'A' && letter <= 'Z') {
            letter = static_cast<char>(letter - 'A' + 'a');
        }
    }
    return result;
}

std::string trimmed(std::string_view text) {
    constexpr std::string_view blanks = " \t\r\n";
    const std::size_t first = text.find_first_not_of(blanks);
    if (first == std::string_view::npos) {
        return {};
    }
    return std::string(text.substr(first, text.find_last_not_of(blanks) - first + 1));
}

std::string printable(std::string text, bool keepsLines) {
    std::ranges::replace_if(
        text,
        [=](unsigned char letter) {
            return (letter < ' ' || letter == 127) && (letter != '\n' || !keepsLines);
        },
        ' ');
    return text;
}

std::string shellWord(const std::string& word) {
    constexpr std::string_view harmless =
        "abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ0123456789_-+=:,./";
    // zsh expands a leading equals sign.
    if (!word.empty() && word.find_first_not_of(harmless) == std::string::npos && !word.starts_with('=')) {
        return word;
    }
    return "'" + join(split(word, '\''), R"('\'')") + "'";
}

std::string baseName(std::string_view path) {
    return std::string(path.substr(path.rfind('/') + 1));
}

std::string checksum(std::string_view bytes) {
    std::uint64_t hash = 0xcbf29ce484222325;
    for (const char byte : bytes) {
        hash = (hash ^ static_cast<unsigned char>(byte)) * 0x100000001b3;
    }
    std::string digits;
    for (; digits.size() < 2 * sizeof hash; hash >>= 4) {
        digits += "0123456789abcdef"[hash & 15];
    }
    return digits;
}

std::size_t editDistance(std::string_view from, std::string_view to) {
    std::vector<std::size_t> row(to.size() + 1);
    std::iota(row.begin(), row.end(), 0);
    for (const char letter : from) {
        std::size_t diagonal = row[0]++;
        for (std::size_t j = 1; j < row.size(); ++j) {
            const std::size_t replaced = diagonal + (letter == to[j - 1] ? 0 : 1);
            diagonal = row[j];
            row[j] = std::min({replaced, row[j] + 1, row[j - 1] + 1});
        }
    }
    return row.back();
}

Message suggestName(std::string_view wrong, const std::vector<std::string>& names) {
    const auto distance = [lower = lowerCase(wrong)](const std::string& name) {
        return editDistance(lower, name);
    };
    const auto nearest = std::ranges::min_element(names, {}, distance);
    if (nearest != names.end() && distance(*nearest) <= (std::max(wrong.size(), nearest->size()) + 1) / 2) {
        return Message(GRIDLENS_TEXT("Did you mean '%1'? The choices are: %2."), *nearest, join(names, ", "));
    }
    return Message(GRIDLENS_TEXT("The choices are: %1."), join(names, ", "));
}

} // namespace gridlens
