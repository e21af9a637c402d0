#pragma once

#include "app/widgets/forms/notice_bar.hpp"

#include <functional>

namespace gridlens {

class Session;

/// Says why there is no device, no result or no agreement, for as long as that is so.
class RunNotice : public NoticeBar {
    Q_OBJECT

public:
    explicit RunNotice(Session& session);

    void presentDriverAdvice();
    /// Keeps quiet about a failure while `isExplained` says that another panel has it in view.
    void deferTo(std::function<bool()> isExplained) { isExplained_ = std::move(isExplained); }
    void refresh();

private:
    std::function<bool()> isExplained_ = [] { return false; };
    Session& session_;
    QString problem_;
};

} // namespace gridlens
