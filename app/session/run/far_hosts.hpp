#pragma once

#include "app/session/background.hpp"
#include "gpu/remote/host.hpp"

namespace gridlens {

/// The other computers that the user has connected to. They stay until the window closes.
class FarHosts : public QObject {
    Q_OBJECT

public:
    explicit FarHosts(QObject* parent) : QObject(parent) { relay_->receiver = this; }
    ~FarHosts() override;

    /// Ends with offered() or refused(), unless it is cancelled. Throws a usage error for a wrong address.
    void connectTo(const HostAddress& address);
    /// Closes each link that is not ready yet. Returns whether there was one.
    bool cancel();
    /// Leaves ssh's questions to the terminal from now on, as nobody sees the window.
    void askOnTerminal() { asksInWindow_ = false; }

    const std::vector<std::shared_ptr<Host>>& all() const { return hosts_; }
    /// Null for a device of this computer.
    static std::shared_ptr<Host> hostOf(const DeviceInfo* device);
    /// The host that is being connected to or waits in a queue; null if there is none.
    std::shared_ptr<Host> pending() const;
    /// What pending() is waiting for; empty if there is none.
    QString activity() const;

Q_SIGNALS:
    /// The status of a link has changed.
    void changed();
    void offered(const std::vector<gridlens::DeviceInfo>& devices);
    void refused(const gridlens::HostAddress& address, const gridlens::Error& error);

private:
    /// A runner may keep its host for longer than this object lives.
    struct Relay {
        std::mutex mutex;
        FarHosts* receiver = nullptr;
    };

    std::shared_ptr<Relay> relay_ = std::make_shared<Relay>();
    bool asksInWindow_ = true;
    std::vector<std::shared_ptr<Host>> hosts_;
    std::shared_ptr<Host> offering_; ///< whose devices have been asked for
    int ticket_ = 0;
    LatestTask asker_;
};

} // namespace gridlens
