#include "gpu/tune/winners_file.hpp"

#include "gpu/base/error.hpp"
#include "gpu/base/text.hpp"
#include "gpu/core/image.hpp"
#include "gpu/platform/atomic_file.hpp"

#include <algorithm>
#include <cerrno>
#include <cstdio>
#include <thread>

namespace gridlens {
namespace {

namespace fs = std::filesystem;

constexpr std::string_view signature = "gridlens-fastest ";
constexpr int fileVersion = 1;
constexpr std::size_t mostRecords = 2000;
constexpr std::size_t mostFileBytes = 1 << 20;

std::optional<WinnerRecord> parseRecord(std::string_view line) {
    const std::vector<std::string> fields = split(line, '\t');
    if (fields.size() != 6 || line.starts_with('#') ||
        !std::ranges::equal(fields, fields, {}, {}, asWinnerField)) {
        return std::nullopt;
    }
    WinnerRecord record{fields[0], fields[1], fields[2], fields[3], {}, fields[5]};
    const std::vector<std::string> sides = split(fields[4], 'x');
    for (std::size_t axis = 0; axis < record.size.size(); ++axis) {
        const std::int64_t side =
            sides.size() == record.size.size() ? parseInteger(sides[axis]).value_or(0) : 0;
        if (side < 1 || side > maxImageSide) {
            return std::nullopt;
        }
        record.size[axis] = static_cast<int>(side);
    }
    return record;
}

ParsedWinners parseFile(const fs::path& path) {
    if (std::error_code ignored; !fs::exists(path, ignored)) {
        return {};
    }
    std::string text(mostFileBytes, '\0');
    text.resize(ReadableFile(path).readAt(0, text.data(), text.size()));
    return parseWinners(text);
}

} // namespace

std::string asWinnerField(std::string text) {
    std::ranges::replace_if(text, [](unsigned char letter) { return letter < ' '; }, ' ');
    return text;
}

ParsedWinners parseWinners(std::string_view text) {
    constexpr std::string_view byteOrderMark = "\xEF\xBB\xBF";
    std::vector<std::string> lines =
        split(text.substr(text.starts_with(byteOrderMark) ? byteOrderMark.size() : 0), '\n');
    if (!lines.front().starts_with(signature)) {
        return {};
    }
    const std::string version = trimmed(lines.front().substr(signature.size()));
    if (version != std::to_string(fileVersion)) {
        return {.newerVersion = !version.empty()}; // any other version counts as newer
    }
    // Text after the last line end is a cut-off line, whose "wg=1" might be the start of "wg=128".
    lines.pop_back();
    ParsedWinners parsed;
    for (std::string& line : lines) {
        if (line.ends_with('\r')) {
            line.pop_back();
        }
        if (const std::optional<WinnerRecord> record = parseRecord(line)) {
            parsed.records.push_back(*record);
        }
    }
    return parsed;
}

std::string winnersText(const WinnerRecords& records) {
    std::string text = std::string(signature) + std::to_string(fileVersion) +
                       "\n# release\tdevice\tdriver\tformat\tsize\tstep\n";
    for (const WinnerRecord& record : records) {
        const std::string size =
            Message("%1x%2x%3", record.size[0], record.size[1], record.size[2]).english();
        text += join({record.release, record.device, record.driver, record.format, size, record.step}, "\t") +
                '\n';
    }
    return text;
}

WinnerRecords readWinners(const fs::path& file) {
    try {
        return parseFile(file).records;
    } catch (const Error&) {
        return {};
    }
}

WinnerRecords changeWinners(const fs::path& file, const std::function<void(WinnerRecords&)>& change) {
    if (file.empty()) {
        throw Error(ErrorKind::File,
                    Message(GRIDLENS_TEXT("There is no home folder to save the fastest choices in.")));
    }
    try {
        std::error_code ignored;
        const fs::path path = fs::weakly_canonical(file, ignored);
        fs::create_directories(path.parent_path(), ignored);
        // The lock is a file of its own, because the real one is replaced.
        const FileDescriptor lock = lockFile(fs::path(ignored ? file : path).concat(".lock"));
        if (ParsedWinners parsed = parseFile(file); !parsed.newerVersion) {
            WinnerRecords& records = parsed.records;
            change(records);
            if (records.size() > mostRecords) {
                records.erase(records.begin(), records.end() - mostRecords); // the oldest
            }
            AtomicFile changed(file);
            changed.write(winnersText(records));
            changed.commit();
            return records;
        }
    } catch (const Error& error) {
        throw fileError(Message(GRIDLENS_TEXT("%1 could not be saved: %2"), file.string(), error.message()));
    }
    throw fileError(
        Message(GRIDLENS_TEXT("%1 is from a newer Gridlens, and is left as it is."), file.string()));
}

} // namespace gridlens
