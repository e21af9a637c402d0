#include "gpu/helper/program/service.hpp"
#include "gpu/platform/confinement.hpp"

#include <cstdlib>
#include <iostream>
#include <thread>

namespace gridlens::helper {
namespace {

/// This thread only listens, so that the helper ends with its parent even while a kernel does not.
[[noreturn]] void serve() {
    Channel channel = Channel::toParent();
    confineThisProcess();
    Link link(channel);
    Service service(link);
    std::jthread call;
    while (link.receive()) {
        while (const std::optional<std::string> frame = link.takeFrame()) {
            if (Link::topicOf(*frame) == Topic::Stop) {
                call.request_stop();
                continue;
            }
            call = {}; // joins the previous call's thread, which has answered already
            call = std::jthread(
                [&service, frame](const std::stop_token& stop) { service.answer(*frame, stop); });
        }
    }
    std::_Exit(0);
}

} // namespace
} // namespace gridlens::helper

int main(int argc, char** argv) {
    try {
        if (argc == 2 && std::string_view(argv[1]) == GRIDLENS_VERSION) {
            gridlens::helper::serve();
        }
        std::cerr << "gridlens-runner runs users' kernels for Gridlens " GRIDLENS_VERSION
                     ", which starts it.\n";
        return 2;
    } catch (...) {
        std::cerr << "gridlens-runner: " << gridlens::currentError().what() << '\n';
        return 1;
    }
}
