// gridlens-remote: what Gridlens starts on another computer. It talks on its standard input and output.
#include "gpu/base/text.hpp"
#include "gpu/platform/pipes.hpp"
#include "gpu/platform/this_process.hpp"
#include "gpu/remote/server.hpp"
#include "gpu/runtime/compiler_folder.hpp"
#include "gpu/runtime/devices.hpp"
#include "gpu/runtime/driver_advice.hpp"

#include <fstream>
#include <iostream>

namespace gridlens::remote {
namespace {

/// Containers and clusters often have NVIDIA's driver, but no .icd file that names it. This gives the OpenCL
/// loader a folder with the system's files and that one.
void registerNvidiasDriver(const std::filesystem::path& folder) {
    constexpr const char* library = "libnvidia-opencl.so.1";
    const std::filesystem::path usual = DriverPaths::ofThisComputer().loaderEntries;
    std::error_code ignored;
    for (const auto& entry : std::filesystem::directory_iterator(usual, ignored)) {
        std::string line;
        if (std::getline(std::ifstream(entry.path()), line);
            line.find("libnvidia-opencl") != std::string::npos) {
            return;
        }
        copy_file(entry.path(), folder / entry.path().filename(), ignored);
    }
    if (!is_regular_file(usual, ignored) && canLoadLibrary(library)) {
        std::ofstream(folder / "gridlens-nvidia.icd") << library << '\n';
        setEnvironment("OCL_ICD_VENDORS", folder.string() + "/");
    }
}

/// Serves until the input ends or falls silent, or no work has come for `idle`.
void serve(const std::string& nonce, std::chrono::seconds idle) {
    using Clock = std::chrono::steady_clock;
    constexpr std::chrono::milliseconds tickTime(200);
    OwnStreams streams;
    const FrameStream frames(nonce);
    const auto send = [&](const Frame& frame) {
        if (!wasAskedToStop()) { // a call that a signal stops would seem cancelled by its caller
            streams.write(frames.encode(frame));
        }
    };
    const std::vector<DeviceInfo> devices = findDevices();
    send(Frame::of(Topic::Hello, 0, devices, adviseOnDrivers(devices)));
    Server server(send);
    std::string received;
    Clock::time_point used = Clock::now();
    Clock::time_point ticked = used;
    Clock::time_point heard = used;
    catchStopSignals(true); // so that the helpers' folders are removed
    for (std::string piece; !wasAskedToStop() && streams.read(piece, tickTime.count()); piece.clear()) {
        heard = piece.empty() ? heard : Clock::now();
        if (Clock::now() - heard > 12 * heartbeatTime) {
            // The call under way may be stuck in a write that nobody reads.
            std::thread([] {
                std::this_thread::sleep_for(heartbeatTime);
                std::_Exit(1);
            }).detach();
            break;
        }
        received += piece;
        while (const std::optional<Frame> frame = frames.take(received)) {
            server.take(*frame);
            used = ticked = Clock::now();
        }
        if (Clock::now() - ticked >= tickTime) {
            ticked = Clock::now();
            used = server.tick() ? ticked : used;
        }
        if (Clock::now() - used > idle) {
            send({Topic::Bye});
            break;
        }
    }
    if (wasAskedToStop()) {
        std::cerr << "gridlens-remote was ended by a signal.\n";
    }
}

} // namespace
} // namespace gridlens::remote

int main(int argc, char** argv) {
    using namespace gridlens;
    try {
        if (argc != 4 || std::string_view(argv[1]) != GRIDLENS_VERSION) {
            std::cerr << "gridlens-remote offers this computer's devices to Gridlens " GRIDLENS_VERSION
                         ", which starts it.\n";
            return 2;
        }
        surviveFailedWrites();
        prepareEnvironmentForPocl();
        const ScratchFolder entries;
        remote::registerNvidiasDriver(entries.path());
        remote::serve(argv[2], std::chrono::seconds(parseInteger(argv[3]).value_or(0)));
        return 0;
    } catch (...) {
        std::cerr << "gridlens-remote: " << currentError().what() << '\n';
        return 1;
    }
}
