#pragma once

#include "app/widgets/notice_bar.hpp"

namespace gridlens {

class Session;

/// Says what "Find fastest" found, or what was forgotten, until the settings change.
class SearchNotice : public NoticeBar {
    Q_OBJECT

public:
    explicit SearchNotice(Session& session);
};

} // namespace gridlens
