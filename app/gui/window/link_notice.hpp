#pragma once

#include "app/widgets/forms/notice_bar.hpp"
#include "gpu/remote/address.hpp"

#include <QDialog>
#include <QPointer>

namespace gridlens {

class Host;
class Session;

/// Says that a link to another computer is being made or is lost, with a button to cancel or reconnect. It
/// also puts ssh's questions to the user.
class LinkNotice : public NoticeBar {
    Q_OBJECT

public:
    explicit LinkNotice(Session& session);

private:
    void refresh();
    void ask(const std::shared_ptr<Host>& host, const QString& question);

    Session& session_;
    bool wasLost_ = false; ///< whether the link in use was lost at the last refresh()
    QString said_;         ///< what the user may have dismissed
    std::optional<std::pair<HostAddress, QString>> refusal_;
    QPointer<QDialog> question_;
};

} // namespace gridlens
