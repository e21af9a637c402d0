#include "tests/bench/bench.hpp"

#include "gpu/runtime/devices.hpp"

#include <iostream>

int main(int argc, char** argv) {
    using namespace gridlens;
    try {
        const bench::Options options = bench::parseOptions({argv + 1, argv + argc});
        if (options.help) {
            std::cout << bench::usage;
            return 0;
        }
        const std::vector<DeviceInfo> devices = findDevices();
        const DeviceInfo& device = chooseDevice(devices, options.device);
        std::cout << device.name << " (" << device.platform << ", driver " << device.driverVersion << ")\n";
        DeviceRunner runner(device);
        if (options.matrix) {
            return bench::runMatrix(runner, options) ? 0 : 1;
        }
        bool passed = true;
        for (const std::string& image : options.images) {
            passed = bench::printTable(runner, options, image) && passed;
        }
        return passed ? 0 : 1;
    } catch (...) {
        const Error error = currentError();
        std::cerr << "gridlens-bench: " << error.what() << '\n' << error.buildLog();
        return error.kind() == ErrorKind::Usage ? 2 : 1;
    }
}
