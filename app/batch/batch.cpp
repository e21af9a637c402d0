#include "app/batch/batch.hpp"

#include "app/batch/device_pool.hpp"
#include "app/batch/output_records.hpp"
#include "app/io/images/description/follow.hpp"
#include "app/io/images/running_checksum.hpp"
#include "app/io/native_path.hpp"

#include <QThread>

#include <algorithm>
#include <chrono>
#include <map>
#include <thread>

namespace gridlens {
namespace {

using Files = std::vector<FolderPlan::File>;

/// Collects the result from any thread, and tells the observer.
class Tally {
public:
    Tally(const FolderPlan& plan, const BatchObserver& observer) : observer_(observer) {
        result.counts.total = plan.files.size() + plan.unsupported.size();
        for (const auto& [name, text] : plan.notes) {
            note(name, text);
        }
        announce();
        for (const std::string& name : plan.unsupported) {
            addFailed(
                {name, Message(GRIDLENS_TEXT("Cannot open “%1”: Gridlens does not open this kind of image."),
                               name)});
        }
    }

    void addSkipped() {
        const std::scoped_lock lock(mutex_);
        ++result.counts.skipped;
        announce();
    }

    void addWritten(const std::string& name, const std::vector<Message>& notes) {
        const std::scoped_lock lock(mutex_);
        ++result.counts.written;
        for (const Message& text : notes) {
            note(name, text);
        }
        announce();
    }

    void addFailed(const FailedFile& file, std::size_t BatchCounts::* kind = nullptr) {
        const std::scoped_lock lock(mutex_);
        ++result.counts.failed;
        if (kind != nullptr) {
            ++(result.counts.*kind);
        }
        result.failures.push_back(file);
        if (observer_.failed) {
            observer_.failed(file);
        }
        announce();
    }

    BatchResult result;

private:
    using Clock = std::chrono::steady_clock;

    /// Adds a file's note to those of its kind. Notes that differ only in their arguments are of one kind.
    void note(const std::string& name, const Message& text) {
        std::string kind;
        text.render([&](const std::string& pattern) {
            kind += pattern;
            return pattern;
        });
        const auto [place, isNew] = noteOfKind_.emplace(kind, result.notes.size());
        BatchNote& entry = isNew ? result.notes.emplace_back() : result.notes[place->second];
        entry.files.push_back({name, text});
    }

    void announce() {
        result.counts.seconds = std::chrono::duration<double>(Clock::now() - start_).count();
        if (observer_.advanced) {
            observer_.advanced(result.counts);
        }
    }

    const BatchObserver& observer_;
    std::mutex mutex_;
    Clock::time_point start_ = Clock::now();
    std::map<std::string, std::size_t> noteOfKind_;
};

/// Calls `work` with each index below `count`, on the batch's threads, for as long as `goesOn`.
void forEachIndex(std::size_t count, const BatchSettings& settings, const std::function<bool()>& goesOn,
                  const std::function<void(std::size_t)>& work) {
    // More threads than cores, because some are always waiting for a device or the disk.
    const int jobs = settings.jobs > 0 ? settings.jobs : QThread::idealThreadCount() + 2;
    std::atomic<std::size_t> next = 0;
    std::vector<std::jthread> threads(std::min<std::size_t>(jobs, count));
    for (std::jthread& thread : threads) {
        thread = std::jthread([&] {
            for (std::size_t index = next++; index < count && goesOn(); index = next++) {
                work(index);
            }
        });
    }
}

/// The files whose outputs are to be written. The others are tallied as skipped or failed.
Files filesToWrite(const BatchSettings& settings, const Files& files, const OutputRecords& records,
                   const std::stop_token& stop, Tally& tally) {
    std::vector<char> isWanted(files.size());
    const auto decide = [&](std::size_t index) {
        const FolderPlan::File& file = files[index];
        try {
            if (!settings.overwrite && records.isUpToDate(file)) {
                tally.addSkipped();
            } else if (file.isLinked) {
                tally.addFailed(
                    {file.input, Message(GRIDLENS_TEXT("Cannot save “%1”: through a link, that could replace "
                                                       "an input or another output."),
                                         file.output)});
            } else {
                isWanted[index] = 1;
            }
        } catch (...) {
            tally.addFailed({file.input, currentError().message()}, &BatchCounts::inTheWay);
        }
    };
    forEachIndex(files.size(), settings, [&] { return !stop.stop_requested(); }, decide);
    Files wanted;
    for (std::size_t index = 0; index < files.size(); ++index) {
        if (isWanted[index] != 0) {
            wanted.push_back(files[index]);
        }
    }
    return wanted;
}

void writeFiles(const BatchSettings& settings, const Files& files, const OutputRecords& records,
                const Progress& progress, Tally& tally) {
    ImageMemory memory(settings.memoryBytes > 0 ? settings.memoryBytes : availableHostMemory() / 4);
    DevicePool devices(settings, memory);
    const auto filter = [&](const FolderPlan::File& file, LoadedImage& image) {
        try {
            const Report report = devices.filter(image.pixels, progress);
            image.description =
                describeResult(std::move(image.description), image.pixels.shape(), settings.steps);
            image.pixels = report.output;
            std::ranges::copy(report.pictureNotes, std::back_inserter(image.notes));
        } catch (const Error& error) {
            throw Error(error.kind(),
                        Message(GRIDLENS_TEXT("Cannot filter “%1”: %2"), file.input, error.message()));
        }
    };
    const auto write = [&](const FolderPlan::File& file) {
        const QString input = fromNativePath(settings.inputFolder + "/" + file.input);
        // Taken before decoding, so that an input which changes meanwhile is redone the next time.
        const std::string inputChecksum = checksumOfFile(input);
        ImageMemory::Allocator allocator(memory, ImageMemory::Use::Input, devices.inputMemory());
        LoadedImage image = readImageFile(input, allocator, progress, settings.saving.onLoss);
        filter(file, image);
        const auto record = [&](const std::string& written) { records.add(file, inputChecksum, written); };
        std::ranges::move(writeImageFile(fromNativePath(settings.outputFolder + "/" + file.output),
                                         image.pixels, image.description, settings.saving, progress, record),
                          std::back_inserter(image.notes));
        return image.notes;
    };
    const auto goesOn = [&] { return !progress.stop.stop_requested() && !devices.exhausted(); };
    forEachIndex(files.size(), settings, goesOn, [&](std::size_t index) {
        try {
            tally.addWritten(files[index].input, write(files[index]));
        } catch (...) {
            if (const Error error = currentError(); error.kind() != ErrorKind::Cancelled) {
                tally.addFailed({files[index].input, error.message()},
                                error.kind() == ErrorKind::Loss ? &BatchCounts::lossRefused : nullptr);
            }
        }
    });

    tally.result.devices = devices.work();
    tally.result.stoppedBy = devices.exhausted();
    tally.result.peakImageBytes = memory.peakBytes();
    if (!progress.stop.stop_requested()) {
        devices.savePrograms();
    }
}

} // namespace

BatchResult runBatch(const BatchSettings& settings, const std::stop_token& stop,
                     const BatchObserver& observer) {
    if (settings.steps.empty()) {
        throw Error(ErrorKind::Usage, Message(GRIDLENS_TEXT("A batch needs at least one step.")));
    }
    defaultDevice(settings.devices); // throws if there is none
    const FolderPlan plan = planFolder(settings);
    const OutputRecords records(settings);
    Tally tally(plan, observer);
    if (const Files files = filesToWrite(settings, plan.files, records, stop, tally); !files.empty()) {
        writeFiles(settings, files, records, {stop}, tally);
    }
    BatchResult& result = tally.result;
    result.cancelled = stop.stop_requested() && result.counts.left() > 0;
    std::ranges::sort(result.failures, {}, &FailedFile::name);
    return std::move(result);
}

} // namespace gridlens
