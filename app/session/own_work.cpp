#include "app/session/own_work.hpp"

namespace gridlens {

bool OwnWork::setAside() {
    if (!kept_ && !session_.files().isBusy() && !session_.isAwaitingResult()) {
        kept_ = {session_.document(), session_.settings()};
        session_.editor().setAside();
        session_.history().swapWith(results_);
    }
    return isSetAside();
}

void OwnWork::bringBack() {
    if (const std::optional<Kept> own = std::exchange(kept_, {})) {
        const QString current = results_.current();
        Settings settings = own->settings;
        settings.device = session_.settings().device;
        session_.files().cancelOpening();
        session_.editor().bringBack();
        session_.setDocument(own->document);
        session_.history().swapWith(results_);
        History().swapWith(results_);
        session_.setSettings(settings, session_.editor().pipeline(), current);
    }
}

} // namespace gridlens
