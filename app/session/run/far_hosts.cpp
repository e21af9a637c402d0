#include "app/session/run/far_hosts.hpp"

#include "app/common/qt_text.hpp"

#include <algorithm>

namespace gridlens {

FarHosts::~FarHosts() {
    for (const std::shared_ptr<Host>& host : hosts_) {
        host->disconnect();
    }
    const std::scoped_lock lock(relay_->mutex);
    relay_->receiver = nullptr;
}

void FarHosts::connectTo(const HostAddress& address) {
    auto found = std::ranges::find_if(hosts_, [&](const std::shared_ptr<Host>& host) {
        return host->address().host == address.host && host->address().launcher == address.launcher;
    });
    if (found == hosts_.end()) {
        const auto announce = [relay = relay_](const LinkStatus&) {
            const std::scoped_lock lock(relay->mutex);
            if (relay->receiver != nullptr) {
                QMetaObject::invokeMethod(relay->receiver, &FarHosts::changed, Qt::QueuedConnection);
            }
        };
        found = hosts_.insert(
            found, std::make_shared<Host>(address, remote::Connection::Listener{announce, asksInWindow_}));
    }
    if (pending() != *found) {
        cancel();
    }
    offering_ = *found;
    offering_->setIdleSeconds(address.idleSeconds);
    offering_->allowReconnecting();
    const auto done = [this, address, ticket = ++ticket_](const Outcome<Host::Offer>& outcome) {
        if (ticket != ticket_) {
            return;
        }
        offering_.reset();
        if (const auto* offer = std::get_if<Host::Offer>(&outcome)) {
            Q_EMIT offered(offer->devices);
        } else {
            Q_EMIT refused(address, std::get<Error>(outcome));
        }
        Q_EMIT changed();
    };
    asker_.post(backgroundTask(this, makeShare(), std::bind_front(&Host::offer, offering_), done));
    Q_EMIT changed();
}

bool FarHosts::cancel() {
    const std::shared_ptr<Host> host = pending();
    if (host) {
        ++ticket_;
        offering_.reset();
        asker_.cancel();
        host->disconnect();
        Q_EMIT changed();
    }
    return host != nullptr;
}

std::shared_ptr<Host> FarHosts::hostOf(const DeviceInfo* device) {
    return device != nullptr ? std::static_pointer_cast<Host>(device->far.source.lock()) : nullptr;
}

std::shared_ptr<Host> FarHosts::pending() const {
    using enum LinkStatus::State;
    const auto found = std::ranges::find_if(hosts_, [this](const std::shared_ptr<Host>& host) {
        const LinkStatus::State state = host->status().state;
        return host == offering_ || state == Connecting || state == Copying || state == Queued;
    });
    return found != hosts_.end() ? *found : nullptr;
}

QString FarHosts::activity() const {
    const std::shared_ptr<Host> host = pending();
    if (!host) {
        return {};
    }
    const LinkStatus::State state = host->status().state;
    const QString name = toQString(host->address().host);
    if (state == LinkStatus::State::Queued) {
        return tr("Waiting in the queue of %1").arg(name);
    }
    return (state == LinkStatus::State::Copying ? tr("Copying the helper to %1") : tr("Connecting to %1"))
        .arg(name);
}

} // namespace gridlens
