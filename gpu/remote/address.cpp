#include "gpu/remote/address.hpp"

#include "gpu/base/error.hpp"
#include "gpu/base/text.hpp"

namespace gridlens {

void HostAddress::check() const {
    constexpr std::string_view letters =
        "abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ0123456789._-@:/[]+";
    if (host.empty() || host.size() > 300 || host.find_first_not_of(letters) != std::string::npos ||
        host.starts_with('-') || host.find("@-") != std::string::npos ||
        host.find("/-") != std::string::npos) {
        throw Error(ErrorKind::Usage,
                    Message(GRIDLENS_TEXT("'%1' is not a host's name. Give it as you do to ssh, such as "
                                          "me@server, and put options into ~/.ssh/config."),
                            printable(host)));
    }
    if (printable(launcher) != launcher) {
        throw Error(ErrorKind::Usage, Message(GRIDLENS_TEXT("The launcher must be one line.")));
    }
}

} // namespace gridlens
