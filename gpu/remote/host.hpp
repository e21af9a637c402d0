#pragma once

#include "gpu/helper/router.hpp"
#include "gpu/remote/connection.hpp"
#include "gpu/remote/held_images.hpp"

namespace gridlens {

/// Another computer, whose devices makeRunner() can use while this object lives. Its runners share one link,
/// and take turns. After the link has been closed or idle, the next call opens it again. After it has been
/// lost, calls fail until allowReconnecting(), so that no drag starts one login after another.
///
/// Make it with std::make_shared. All functions are for any thread.
class Host : public RunnerSource, public std::enable_shared_from_this<Host> {
public:
    struct Offer {
        std::vector<DeviceInfo> devices;
        std::vector<DriverAdvice> advice;
    };

    /// Throws a usage error for a wrong address. It does not connect yet.
    explicit Host(HostAddress address, remote::Connection::Listener listener = {});

    const HostAddress& address() const { return address_; }
    /// Connects if need be. Throws ErrorKind::Link with the cause if there is no device.
    Offer offer(const Progress& progress);
    LinkStatus status() const;
    void answer(const std::optional<std::string>& text);
    /// Closes the link, which gives a job's allocation back. A call under way is cancelled.
    void disconnect();
    void allowReconnecting();
    /// Takes effect with the next link.
    void setIdleSeconds(int seconds);

    std::unique_ptr<Runner> makeRunner(const DeviceInfo& device, const std::shared_ptr<Winners>& winners,
                                       RunnerUse use) override;

private:
    class FarRunner;
    class Turn;

    /// What the server at the other end of a connection holds.
    struct Link {
        Link(const HostAddress& address, const remote::Connection::Listener& listener)
            : connection(address, listener) {}

        remote::Connection connection;
        remote::HeldImages images;
        std::set<std::uint64_t> runners;
    };

    std::shared_ptr<Link> link() const;
    /// The link, or a new one if it has been closed.
    std::shared_ptr<Link> openLink();
    void forgetSoon(std::uint64_t number);

    HostAddress address_;
    remote::Connection::Listener listener_;
    std::atomic<std::uint64_t> numbers_ = 0; ///< of runners, images and calls

    std::timed_mutex turn_; ///< held during a call; guards the link's images and runners, and the next
    std::set<std::string> standIns_; ///< the keys of sketches that must never be sent as pixels

    mutable std::mutex mutex_; ///< guards the rest
    std::shared_ptr<Link> link_;
    bool mayReconnect_ = false;
    std::vector<std::uint64_t> forgotten_; ///< for the server to be told at the next call
};

} // namespace gridlens
