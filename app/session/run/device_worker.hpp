#pragma once

#include "app/common/picture.hpp"
#include "app/session/background.hpp"
#include "app/session/run/input_memory.hpp"
#include "gpu/run/runner.hpp"

#include <optional>

namespace gridlens {

class Winners;

struct DeviceList {
    std::vector<DeviceInfo> devices;
    std::vector<DriverAdvice> advice;

    /// The device of this name, else the default one, else null.
    const DeviceInfo* preferring(const std::string& name) const;
};

/// A snapshot of the settings.
struct RunOrder {
    DeviceInfo device;
    SharedPicture input;
    Request request;       ///< every step that is switched on. It asks the device to keep their results
    std::size_t shown = 0; ///< the picture is that after so many of them
};

struct Preview {
    SharedPicture picture;
    Report report; ///< without its image
};

/// Whether a preview has a time for each of a pipeline's steps.
bool timesAll(const Report& preview, std::size_t steps);

struct Measurement {
    Report report; ///< without its image
    double floorNs = 0;
    RunResult result;
};

/// The thread that owns the device. A new order replaces the waiting one.
/// Answers arrive on the thread of `receiver`.
class DeviceWorker {
public:
    template <typename Value>
    using Done = std::function<void(const Outcome<Value>&)>;

    DeviceWorker(QObject* receiver, std::shared_ptr<Winners> winners, InputMemory& inputMemory);
    ~DeviceWorker();

    /// Finds the devices, and goes straight on to open the preferred one, which takes a GPU half a second.
    void start(const std::string& preferred, TransferMode transfer, const Done<DeviceList>& done);
    /// Runs as far as the step that is shown.
    void preview(const RunOrder& order, const SharedShare& share, const Done<Preview>& done);
    /// A preview that was long stands as the measurement, so that nobody waits for it twice.
    void measure(const RunOrder& order, const Report& previewed, const SharedShare& share,
                 const Done<Measurement>& done);
    /// Checks the steps from `first` on. `shown` is the order's picture.
    void verify(const RunOrder& order, std::size_t first, const SharedPicture& shown,
                const SharedShare& share, const Done<std::vector<Agreement>>& done);
    /// `request` makes what is to be searched or studied, on the device's thread.
    using RequestMaker = std::function<Request(Runner&, const Progress&)>;
    void tune(const RunOrder& order, const RequestMaker& request, const SharedShare& share,
              const Done<Tuning>& done);
    void study(const RunOrder& order, const SharedShare& share,
               const std::function<void(Runner&, const Progress&)>& work, const Done<bool>& done);
    /// Fills the disk cache, until the next order.
    void idle();
    void cancel() { thread_.cancel(); }
    void hurry() { thread_.hurry(); }

private:
    template <typename Value, typename Work>
    void post(const RunOrder& order, const SharedShare& share, const Done<Value>& done, const Work& work);
    /// Opens the device if need be, and keeps the input memory in step with it.
    template <typename Work>
    std::invoke_result_t<Work, Runner&> withRunner(const DeviceInfo& device, TransferMode transfer,
                                                   const Work& work);

    QObject* receiver_;
    std::shared_ptr<Winners> winners_;
    InputMemory& inputMemory_;
    std::unique_ptr<Runner> runner_; ///< used on the thread alone
    int runnerDevice_ = -1;
    LatestTask thread_;
};

} // namespace gridlens
