#include "app/cli/given_devices.hpp"

#include "app/cli/output.hpp"
#include "gpu/remote/host.hpp"
#include "gpu/runtime/devices.hpp"

namespace gridlens::cli {

GivenDevices givenDevices(const Arguments& arguments) {
    if (!arguments.host) {
        return {findDevices()};
    }
    // The link's thread calls this, so what it uses is made before the host, and ends after it.
    static Message said;
    const auto passOnQueueNews = [](const LinkStatus& status) {
        if (status.state == LinkStatus::State::Queued &&
            std::exchange(said, status.detail) != status.detail && !said.empty()) {
            printNote(status.detail);
        }
    };
    static const auto host = std::make_shared<Host>(HostAddress{*arguments.host, arguments.launcher},
                                                    remote::Connection::Listener{passOnQueueNews});
    auto [devices, advice] = host->offer({});
    return {std::move(devices), std::move(advice)};
}

DeviceInfo givenDevice(const Arguments& arguments) {
    return chooseDevice(givenDevices(arguments).devices, arguments.device);
}

} // namespace gridlens::cli
