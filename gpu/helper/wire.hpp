#pragma once

#include "gpu/explain/trace.hpp"
#include "gpu/helper/link.hpp"
#include "gpu/run/runner.hpp"
#include "gpu/tune/winners_file.hpp"

#include <algorithm>
#include <cstring>
#include <tuple>

// Serialises values for another process of the same build.
namespace gridlens::helper {

struct Failure {
    ErrorKind kind = ErrorKind::Device;
    Message message;
    std::string status;
    std::string buildLog;
};

/// The device and the winners, which are sent at the start of every Call packet.
struct Setting {
    DeviceInfo device;
    WinnerRecords winners;
};

/// The resolved steps without their values. A Plan holds functions and cannot be sent, so the caller makes it
/// again from these.
using Choices = std::vector<Step>;

// Names every field in order, so that one which is added to a struct and not here does not compile.
#define GRIDLENS_FIELDS(Type, ...)                                                                           \
    inline auto fieldsOf(std::type_identity_t<Type>& record) {                                               \
        auto& [__VA_ARGS__] = record;                                                                        \
        return std::tie(__VA_ARGS__);                                                                        \
    }

GRIDLENS_FIELDS(Failure, kind, message, status, buildLog)
GRIDLENS_FIELDS(Setting, device, winners)
GRIDLENS_FIELDS(RunnerCall, kind, request, repeats, addedGroups, contenders, launch)
GRIDLENS_FIELDS(KernelParameter, name, type, kind, writes)
GRIDLENS_FIELDS(KernelSignature, kernel, parameters, requiredGroup)
GRIDLENS_FIELDS(LaunchState, resources, buffers)
GRIDLENS_FIELDS(WinnerRecord, release, device, driver, format, size, step)
GRIDLENS_FIELDS(DeviceInfo, index, name, platform, driverVersion, type, maxWorkGroup, maxWorkItems,
                computeUnits, clockMegahertz, memoryBytes, maxBufferBytes, sharesHostMemory, localMemoryBytes,
                maxImageObject, vendor, platformVersion, openClVersion, languageVersion, cacheBytes,
                cacheLineBytes, constantMemoryBytes, hasOwnLocalMemory, correctsErrors, timerResolutionNs,
                extensions, warpWidth)
GRIDLENS_FIELDS(NamedImage, name, pixels)
GRIDLENS_FIELDS(BandPlace, whole, source, result, pixels)
GRIDLENS_FIELDS(Step, operation, values, variant, workGroup, band, countsClipping, lacksGuard, signatures,
                joinsNext)
GRIDLENS_FIELDS(Request, input, steps, options, inputName)
GRIDLENS_FIELDS(Contender, label, request, onHost)
GRIDLENS_FIELDS(Timing, median, low, high, repeats, samples)
GRIDLENS_FIELDS(Command, kind, step, name, queued, submitted, start, end)
GRIDLENS_FIELDS(HostCall, name, arguments, stage, start, end)
GRIDLENS_FIELDS(ProgramBinary, kernel, options, bytes)
GRIDLENS_FIELDS(StepReport, plan, kernelNs, bytes, timing, counts, fusedInto, fusedPlan)
GRIDLENS_FIELDS(Report, output, steps, kernel, uploadNs, downloadNs, transfer, zeroCopy, clock, inputReused,
                stepsReused, roundTrips, bands, regions, commands, hostCalls, timingNotes, pictureNotes,
                printed)
GRIDLENS_FIELDS(TracedLine, line, active, passes, global, local, readsImage, atomicWays)
GRIDLENS_FIELDS(TracedValue, name, numbers)
GRIDLENS_FIELDS(LocalArray, name, columns, cells)
GRIDLENS_FIELDS(TraceStep, line, skipped, values, accessesEnd, localMemory)
GRIDLENS_FIELDS(Trace, lanes, lines, steps, itemAccesses, warpAccesses, writer, isComplete, traffic)
GRIDLENS_FIELDS(Candidate, variant, workGroup, isDefault, fate, time, reason)
GRIDLENS_FIELDS(Tuning, candidates, notSaved)
GRIDLENS_FIELDS(ImageIdentity, name, shape, fingerprint)
GRIDLENS_FIELDS(Origin, kind, file)
GRIDLENS_FIELDS(Conditions, device, image, asked, ran, transfer, coldCache, roundTrips, clock, date, notes,
                origin, isFused)
GRIDLENS_FIELDS(RunResult, conditions, label, onHost, state, reason, kernel, uploadNs, downloadNs, floorNs,
                bytes, commands, wrong)
GRIDLENS_FIELDS(SweepCell, workGroup, state, reason, kernel, added)
GRIDLENS_FIELDS(Sweep, conditions, cells, driver, oneDimensional, floorNs, bytes)
GRIDLENS_FIELDS(SizePoint, shape, kernel, roundTrip, host)
GRIDLENS_FIELDS(SizeSeries, conditions, points)
GRIDLENS_FIELDS(DeviceProfile, conditions, bytes, copy, upload, download, launch)
#undef GRIDLENS_FIELDS

inline auto fieldsOf(Message& message) {
    return message.fields();
}

inline std::tuple<> fieldsOf(Plan& /*plan*/) {
    return {};
}

template <typename First, typename Second>
auto fieldsOf(std::pair<First, Second>& pair) {
    return std::tie(pair.first, pair.second);
}

class Writer {
public:
    explicit Writer(Topic topic) : packet{topic} {}

    template <typename... Items>
    void operator()(const Items&... items) {
        (put(items), ...);
    }

    Packet packet;

private:
    template <typename Item>
    void put(const Item& item) {
        if constexpr (std::is_trivially_copyable_v<Item>) {
            packet.bytes.append(reinterpret_cast<const char*>(&item), sizeof item);
        } else if constexpr (std::ranges::range<Item>) {
            put(item.size());
            for (const auto& each : item) {
                put(each);
            }
        } else {
            std::apply(*this, fieldsOf(const_cast<Item&>(item)));
        }
    }

    void put(const std::string& text) {
        put(text.size());
        packet.bytes += text;
    }

    void put(const std::optional<BandPlace>& band) {
        put(band ? std::vector{*band} : std::vector<BandPlace>());
    }

    template <typename... Kinds>
    void put(const std::variant<Kinds...>& value) {
        put(value.index());
        std::visit(*this, value);
    }

    /// Writes an image as its number among the packet's images, from 1; 0 for a null image.
    void put(const HostImage& image) {
        std::vector<HostImage>& images = packet.images;
        const auto isSame = [&](const HostImage& other) { return other.sharesStorage(image); };
        const std::size_t index = std::ranges::find_if(images, isSame) - images.begin();
        if (index == images.size() && !image.isNull()) {
            images.push_back(image);
        }
        put(image.isNull() ? 0 : index + 1);
    }
};

/// Reads what a Writer wrote. It checks every length, since a stray write may have damaged the sender.
class Reader {
public:
    explicit Reader(const Packet& packet) : images_(packet.images), rest_(packet.bytes) {}

    template <typename... Items>
    void operator()(Items&... items) {
        (get(items), ...);
    }

    template <typename Item>
    Item take() {
        Item item{};
        get(item);
        return item;
    }

private:
    static void require(bool isSound) {
        if (!isSound) {
            throw Error(
                ErrorKind::Kernel,
                Message(GRIDLENS_TEXT("The helper process gave a damaged answer. Your kernel may write "
                                      "outside the image.")));
        }
    }

    const char* skip(std::size_t bytes) {
        require(bytes <= rest_.size());
        return std::exchange(rest_, rest_.substr(bytes)).data();
    }

    template <typename Item>
    void get(Item& item) {
        if constexpr (std::is_trivially_copyable_v<Item>) {
            std::memcpy(static_cast<void*>(&item), skip(sizeof item), sizeof item);
        } else {
            std::apply(*this, fieldsOf(item));
        }
    }

    template <typename Item>
    void get(std::vector<Item>& items) {
        items.clear();
        for (auto count = take<std::size_t>(); count > 0; --count) {
            get(items.emplace_back());
        }
    }

    void get(std::string& text) {
        const auto length = take<std::size_t>();
        text.assign(skip(length), length);
    }

    template <typename Item, typename Order>
    void get(std::map<std::string, Item, Order>& items) {
        for (auto count = take<std::size_t>(); count > 0; --count) {
            get(items[take<std::string>()]);
        }
    }

    template <typename... Kinds>
    void get(std::variant<Kinds...>& value) {
        const auto index = take<std::size_t>();
        require(index < sizeof...(Kinds));
        std::size_t kind = 0;
        ((kind++ == index ? get(value.template emplace<Kinds>()) : void()), ...);
    }

    void get(std::optional<BandPlace>& band) {
        const auto given = take<std::vector<BandPlace>>();
        band = given.empty() ? std::nullopt : std::optional(given.front());
    }

    void get(HostImage& image) {
        const auto number = take<std::size_t>();
        require(number <= images_.size());
        image = number == 0 ? HostImage() : images_[number - 1];
    }

    const std::vector<HostImage>& images_;
    std::string_view rest_;
};

template <typename... Items>
Packet pack(Topic topic, const Items&... items) {
    Writer writer(topic);
    writer(items...);
    return std::move(writer.packet);
}

} // namespace gridlens::helper
