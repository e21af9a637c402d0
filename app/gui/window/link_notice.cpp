#include "app/gui/window/link_notice.hpp"

#include "app/common/qt_text.hpp"
#include "app/session/run/far_hosts.hpp"
#include "app/session/session.hpp"

#include <QInputDialog>
#include <QMessageBox>
#include <QTextDocument>

namespace gridlens {

LinkNotice::LinkNotice(Session& session) : session_(session) {
    setObjectName("link-notice");
    connect(&session.farHosts(), &FarHosts::changed, this, &LinkNotice::refresh);
    connect(&session, &Session::settingsChanged, this, &LinkNotice::refresh);
    connect(&session.farHosts(), &FarHosts::refused, this,
            [this](const HostAddress& address, const Error& error) {
                refusal_ = {address, toQString(error.message())};
            });
}

void LinkNotice::refresh() {
    FarHosts& hosts = session_.farHosts();
    const std::shared_ptr<Host> pending = hosts.pending();
    const std::shared_ptr<Host> inUse = FarHosts::hostOf(session_.device());
    const bool isLost = inUse && inUse->status().state == LinkStatus::State::Lost;
    if (!std::exchange(wasLost_, isLost) && isLost) {
        refusal_.reset(); // the loss is the later news
    }
    const std::shared_ptr<Host> host = pending ? pending : inUse;
    const LinkStatus status = host ? host->status() : LinkStatus();
    if (status.question && !question_) {
        ask(host, toQString(*status.question));
    } else if (!status.question && question_) {
        delete question_;
    }
    const auto say = [this](Kind kind, const QString& text, const QString& button,
                            const std::function<void()>& act) {
        if (std::exchange(said_, text) != text) {
            present(kind, text);
            offer(button, act);
        }
    };
    if (pending) {
        refusal_.reset();
        say(Kind::Note, hosts.activity() + "… " + toQString(status.detail), tr("Cancel"),
            [this] { session_.cancel(); });
    } else if (refusal_) {
        say(Kind::Error, refusal_->second, tr("Try again"),
            [&hosts, address = refusal_->first] { hosts.connectTo(address); });
    } else if (status.state == LinkStatus::State::Lost) {
        say(Kind::Error, toQString(status.detail), tr("Reconnect"), [this] { session_.runAgain(); });
    } else if (!std::exchange(said_, {}).isEmpty()) {
        hide();
    }
}

void LinkNotice::ask(const std::shared_ptr<Host>& host, const QString& question) {
    if (question.contains("(yes/no")) {
        auto* box =
            new QMessageBox(QMessageBox::Question, {}, question, QMessageBox::Yes | QMessageBox::No, this);
        box->setTextFormat(Qt::PlainText);
        box->setDefaultButton(QMessageBox::No);
        connect(box, &QDialog::finished, this,
                [host](int button) { host->answer(button == QMessageBox::Yes ? "yes" : "no"); });
        question_ = box;
    } else {
        auto* input = new QInputDialog(this);
        input->setLabelText(Qt::convertFromPlainText(question, Qt::WhiteSpaceNormal));
        input->setTextEchoMode(QLineEdit::Password);
        connect(input, &QInputDialog::textValueSelected, this,
                [host](const QString& text) { host->answer(text.toStdString()); });
        connect(input, &QDialog::rejected, this, [this] { session_.cancel(); });
        question_ = input;
    }
    question_->setObjectName("ssh-question");
    question_->setWindowTitle(tr("ssh to %1").arg(toQString(host->address().host)));
    // The next question may come before this dialog is gone.
    connect(question_, &QDialog::finished, this,
            [this] { std::exchange(question_, nullptr)->deleteLater(); });
    question_->open();
}

} // namespace gridlens
