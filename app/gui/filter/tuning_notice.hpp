#pragma once

#include "app/widgets/forms/notice_bar.hpp"

namespace gridlens {

class Session;

/// Says what "Find fastest" found, or what was forgotten, until the settings change.
class TuningNotice : public NoticeBar {
    Q_OBJECT

public:
    explicit TuningNotice(Session& session);
};

} // namespace gridlens
