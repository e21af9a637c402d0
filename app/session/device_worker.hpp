#pragma once

#include "app/common/picture.hpp"
#include "app/session/background.hpp"
#include "gpu/analysis/runner.hpp"

#include <optional>

namespace gridlens {

struct DeviceList {
    std::vector<DeviceInfo> devices;
    std::vector<DriverAdvice> advice;
};

/// A snapshot of the settings.
struct RunOrder {
    DeviceInfo device;
    SharedPicture input;
    Step step;
    TransferMode transfer = TransferMode::Auto;

    Request request() const { return {input->pixels, {step}, transfer}; }
};

struct Preview {
    SharedPicture picture;
    Report report; ///< without its image
};

struct Measurement {
    Report report; ///< without its image
    double floorNs = 0;
};

/// The thread that owns the device. A new order stops the running one and replaces the waiting one.
/// Answers arrive on the thread of `receiver`.
class DeviceWorker {
public:
    template <typename Value>
    using Done = std::function<void(const Outcome<Value>&)>;

    explicit DeviceWorker(QObject* receiver) : receiver_(receiver) {}

    void discover(const Done<DeviceList>& done);
    void preview(const RunOrder& order, const SharedShare& share, const Done<Preview>& done);
    /// A preview that was long stands as the measurement, so that nobody waits for it twice.
    void measure(const RunOrder& order, const Report& previewed, const SharedShare& share,
                 const Done<Measurement>& done);
    /// Fills the disk cache, until the next order.
    void idle();
    void cancel() { thread_.cancel(); }

private:
    Runner& runnerFor(const DeviceInfo& device);

    QObject* receiver_;
    std::unique_ptr<Runner> runner_; ///< used on the thread alone
    int runnerDevice_ = -1;
    LatestTask thread_;
};

} // namespace gridlens
