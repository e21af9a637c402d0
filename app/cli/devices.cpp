#include "app/cli/commands.hpp"
#include "app/cli/given_devices.hpp"
#include "app/cli/output.hpp"
#include "app/io/results/to_json.hpp"
#include "gpu/base/text.hpp"
#include "gpu/runtime/driver_advice.hpp"

#include <QJsonArray>

#include <iostream>

namespace gridlens::cli {

int devicesCommand(const Arguments& arguments) {
    arguments.refuseOperands();
    const auto [devices, farAdvice] = givenDevices(arguments);
    const int chosen = devices.empty() ? -1 : chooseDevice(devices, arguments.device).index;
    QJsonArray list;
    std::vector<Row> rows{{"Index", "Name", "Type", "Units", "Memory", "Max work-group", "Platform"}};
    for (const DeviceInfo& device : devices) {
        QJsonObject entry = io::toJson(device);
        entry["default"] = device.index == chosen;
        if (device.isFar()) {
            entry["host"] = QString::fromStdString(device.far.host);
        }
        list.append(entry);
        rows.push_back({std::to_string(device.index) + (device.index == chosen ? " *" : ""), device.name,
                        deviceTypeName(device.type), std::to_string(device.computeUnits),
                        formatBytes(device.memoryBytes), std::to_string(device.maxWorkGroup),
                        device.platform});
    }
    if (arguments.json) {
        printJson(QJsonDocument(list));
    } else if (!devices.empty()) {
        printTable(rows, {3, 4, 5});
        std::cout << "* is used unless --device names another.\n" << std::flush;
    }
    if (const std::vector<DriverAdvice> advice = arguments.host ? farAdvice : adviseOnDrivers(devices);
        !advice.empty()) {
        std::cerr << (devices.empty() ? "No OpenCL device was found.\n" : "No GPU was found.\n");
        printAdvice(advice, std::cerr);
    }
    return devices.empty() ? 1 : 0;
}

} // namespace gridlens::cli
