#pragma once

#include "app/session/session.hpp"

namespace gridlens {

/// Keeps the user's image, steps, settings and results while a lesson or an exercise uses the session.
class OwnWork {
public:
    explicit OwnWork(Session& session) : session_(session) {}

    bool isSetAside() const { return kept_.has_value(); }
    /// Sets the work aside, unless it is already. Returns false while its image is being opened or saved.
    bool setAside();
    /// Makes `document` the image that bringBack() shows.
    void replaceDocument(const Document& document) { kept_->document = document; }
    void bringBack();

private:
    struct Kept {
        Document document;
        Settings settings;
    };

    Session& session_;
    std::optional<Kept> kept_;
    History results_;
};

} // namespace gridlens
