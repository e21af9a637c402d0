#include "gpu/core/transfer_mode.hpp"

#include "gpu/base/error.hpp"
#include "gpu/base/text.hpp"

namespace gridlens {

TransferMode resolveTransfer(TransferMode mode, const DeviceInfo& device) {
    if (mode != TransferMode::Auto) {
        return mode;
    }
    if (device.sharesHostMemory) {
        return TransferMode::HostPointer;
    }
    return device.type == DeviceType::Gpu ? TransferMode::Pinned : TransferMode::Pageable;
}

std::string transferModeName(TransferMode mode) {
    constexpr std::array names{"auto", "pageable", "pinned", "mapped", "host-ptr"};
    return names.at(static_cast<std::size_t>(mode));
}

Message transferModeTitle(TransferMode mode) {
    constexpr std::array titles{GRIDLENS_TEXT("Automatic"), GRIDLENS_TEXT("Pageable host memory"),
                                GRIDLENS_TEXT("Pinned host memory"), GRIDLENS_TEXT("Mapped device buffer"),
                                GRIDLENS_TEXT("Host pointer")};
    return Message(titles.at(static_cast<std::size_t>(mode)));
}

TransferMode parseTransferMode(std::string_view name) {
    std::vector<std::string> names;
    for (const TransferMode mode : allTransferModes) {
        if (transferModeName(mode) == name) {
            return mode;
        }
        names.push_back(transferModeName(mode));
    }
    throw Error(ErrorKind::Usage,
                Message(GRIDLENS_TEXT("There is no transfer mode '%1'. %2"), name, suggestName(name, names)));
}

} // namespace gridlens
