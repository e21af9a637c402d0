#pragma once

#include "app/widgets/forms/notice_bar.hpp"

#include <functional>

namespace gridlens {

class Session;

/// The notice that says why there is no device or no result, or how the result differs from the CPU
/// reference.
class RunNotice : public NoticeBar {
    Q_OBJECT

public:
    explicit RunNotice(Session& session);

    void presentDriverAdvice();
    /// Leaves out a run's failure while `isExplained` says that another panel shows it.
    void deferTo(std::function<bool()> isExplained) { isExplained_ = std::move(isExplained); }
    void refresh();

private:
    std::function<bool()> isExplained_ = [] { return false; };
    Session& session_;
    QString problem_;
};

} // namespace gridlens
