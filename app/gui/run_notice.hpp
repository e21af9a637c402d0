#pragma once

#include "app/widgets/notice_bar.hpp"

namespace gridlens {

class Session;

/// Says why there is no device, no result or no agreement, for as long as that is so.
class RunNotice : public NoticeBar {
    Q_OBJECT

public:
    explicit RunNotice(Session& session);

    void presentDriverAdvice();

private:
    void refresh();

    Session& session_;
    QString problem_;
};

} // namespace gridlens
