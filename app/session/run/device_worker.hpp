#pragma once

#include "app/common/picture.hpp"
#include "app/session/background.hpp"
#include "app/session/run/input_memory.hpp"
#include "gpu/run/runner.hpp"

#include <optional>

namespace gridlens {

struct DeviceList {
    std::vector<DeviceInfo> devices;
    std::vector<DriverAdvice> advice;

    /// The device of this name, else the default one, else null.
    const DeviceInfo* preferring(const std::string& name) const;
};

/// The run that the session wants.
struct RunOrder {
    std::optional<DeviceInfo> device;
    SharedPicture input;
    Request request;               ///< holds every step that is switched on
    std::size_t shown = 0;         ///< the number of leading steps whose result is the picture
    std::optional<Error> obstacle; ///< why the steps may not run

    bool isComplete() const { return device && input; }
};

struct Preview {
    SharedPicture picture;
    Report report; ///< without its output image, which is in `picture`
};

/// Whether a preview has a time for each of a pipeline's steps.
bool timesAll(const Report& preview, std::size_t steps);

struct Measurement {
    Report report; ///< without its output image
    double floorNs = 0;
    RunResult result;
};

/// The thread that owns the device. New work replaces the work that still waits. Each `done` is called on the
/// thread of `receiver`.
class DeviceWorker {
public:
    template <typename Value>
    using Done = std::function<void(const Outcome<Value>&)>;
    template <typename Value>
    using Work = std::function<Value(Runner&, const Progress&)>;
    using RunnerMaker = std::function<std::unique_ptr<Runner>(const DeviceInfo&)>;

    DeviceWorker(QObject* receiver, RunnerMaker makeRunner, InputMemory& inputMemory);

    /// Finds the devices, and goes straight on to open the preferred one, which takes a GPU half a second.
    void start(const std::string& preferred, TransferMode transfer, const Done<DeviceList>& done);
    /// Runs the steps up to the one that is shown.
    void preview(const RunOrder& order, const SharedShare& share, const Done<Preview>& done);
    /// Times the steps. A preview that took long counts as the measurement, so that nobody waits for it
    /// twice.
    void measure(const RunOrder& order, const Report& previewed, const SharedShare& share,
                 const Done<Measurement>& done);
    /// Checks the steps from index `first` on against the CPU reference. `shown` is the previewed picture.
    void verify(const RunOrder& order, std::size_t first, const SharedPicture& shown,
                const SharedShare& share, const Done<std::vector<Agreement>>& done);
    /// Runs any work on the order's device.
    template <typename Value>
    void post(const RunOrder& order, const SharedShare& share, const Work<Value>& work,
              const Done<Value>& done) {
        const auto task = [=, this](const Progress& progress) {
            Value value;
            withRunner(*order.device, order.request.options.transfer,
                       [&](Runner& runner) { value = work(runner, progress); });
            return value;
        };
        thread_.post(backgroundTask(receiver_, share, task, done));
    }
    /// Fills the disk cache of compiled programs, until other work is posted.
    void idle();
    void cancel() { thread_.cancel(); }
    void hurry() { thread_.hurry(); }

private:
    /// Calls `work` with the device's runner. Opens the device if need be, and tells inputMemory_ what to
    /// use.
    void withRunner(const DeviceInfo& device, TransferMode transfer,
                    const std::function<void(Runner&)>& work);

    QObject* receiver_;
    RunnerMaker makeRunner_;
    InputMemory& inputMemory_;
    std::unique_ptr<Runner> runner_; ///< used only on the device's thread
    int runnerDevice_ = -1;
    LatestTask thread_;
};

} // namespace gridlens
