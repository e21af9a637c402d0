#include "app/batch/batch_words.hpp"

#include "gpu/base/text.hpp"

#include <cmath>

#include <algorithm>

namespace gridlens {
namespace {

Message spanText(double seconds) {
    const std::int64_t whole = std::llround(seconds);
    if (whole < 60) {
        return Message(GRIDLENS_TEXT("%1 s"), formatFixed(seconds, whole < 10 ? 1 : 0));
    }
    return whole < 3600 ? Message(GRIDLENS_TEXT("%1 min %2 s"), whole / 60, whole % 60)
                        : Message(GRIDLENS_TEXT("%1 h %2 min"), whole / 3600, whole / 60 % 60);
}

Message fileRateText(const BatchCounts& counts) {
    const double rate = counts.filesPerSecond();
    return rate < 1 ? Message(GRIDLENS_TEXT("%1 a file"), spanText(1 / rate))
                    : Message(GRIDLENS_TEXT("%1 files/s"), formatFixed(rate, rate < 100 ? 1 : 0));
}

} // namespace

Message batchProgressText(const BatchCounts& counts) {
    const Message done(GRIDLENS_TEXT("%1 of %2"), formatCount(counts.done()), formatCount(counts.total));
    const std::optional<double> left = counts.secondsLeft();
    return left ? Message(GRIDLENS_TEXT("%1 · %2 · %3 left"), done, fileRateText(counts), spanText(*left))
                : done;
}

Message batchSummary(const BatchResult& result) {
    const BatchCounts& counts = result.counts;
    const Message files(GRIDLENS_TEXT("%1 written, %2 skipped, %3 failed"), formatCount(counts.written),
                        formatCount(counts.skipped), formatCount(counts.failed));
    if (counts.left() > 0) {
        return Message(result.cancelled
                           ? GRIDLENS_TEXT("Cancelled: %1, %2 left to do.")
                           : GRIDLENS_TEXT("Stopped, because no device works: %1, %2 left to do."),
                       files, formatCount(counts.left()));
    }
    if (counts.written == 0) {
        return Message(counts.skipped > 0 && counts.failed == 0
                           ? GRIDLENS_TEXT("Every output is up to date: %1.")
                           : GRIDLENS_TEXT("Done: %1."),
                       files);
    }
    return Message(GRIDLENS_TEXT("Done in %1, at %2: %3."), spanText(counts.seconds), fileRateText(counts),
                   files);
}

namespace {

Message wordsFor(const BatchNote& note) {
    constexpr std::size_t mostNamed = 5;
    const BatchNote::File& first = note.files.front();
    const auto named =
        static_cast<std::size_t>(std::ranges::count(note.files, first.text, &BatchNote::File::text));
    if (named < note.files.size()) {
        return Message(GRIDLENS_TEXT("%2: %1 Files with a note of this kind: %3."), first.text, first.name,
                       formatCount(note.files.size()));
    }
    std::vector<std::string> names(std::min(named, mostNamed));
    std::transform(note.files.begin(), note.files.begin() + std::ssize(names), names.begin(),
                   [](const BatchNote::File& file) { return file.name; });
    return Message(named > mostNamed ? GRIDLENS_TEXT("%2 and %3 more: %1") : GRIDLENS_TEXT("%2: %1"),
                   first.text, join(names, ", "), formatCount(named - names.size()));
}

} // namespace

std::vector<Message> batchNotes(const BatchResult& result) {
    std::vector<Message> notes;
    if (result.counts.inTheWay > 0) {
        notes.emplace_back(GRIDLENS_TEXT("To replace the outputs that are in the way, choose Overwrite "
                                         "(--overwrite). To keep them, choose another output folder."));
    }
    if (result.counts.lossRefused > 0) {
        notes.emplace_back(
            GRIDLENS_TEXT("To write the files that would lose data, accept the loss (--lossy)."));
    }
    for (const DeviceWork& work : result.devices) {
        if (!work.failure.empty()) {
            notes.emplace_back(GRIDLENS_TEXT("The device %1 was given up. %2"), work.device.name,
                               work.failure);
        }
        if (work.filesNotTimed > 0) {
            notes.emplace_back(
                GRIDLENS_TEXT("The times of %1 leave out what its events could not time, in %2 of %3 files."),
                work.device.name, formatCount(work.filesNotTimed), formatCount(work.files));
        }
    }
    std::ranges::transform(result.notes, std::back_inserter(notes), wordsFor);
    return notes;
}

} // namespace gridlens
