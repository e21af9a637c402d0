#include "app/gui/window/host_dialog.hpp"

#include "app/common/qt_text.hpp"
#include "app/session/preferences.hpp"
#include "app/session/run/far_hosts.hpp"
#include "app/widgets/controls.hpp"

#include <QDialogButtonBox>
#include <QFormLayout>
#include <QLineEdit>
#include <QPushButton>
#include <QSpinBox>

namespace gridlens {

HostDialog::HostDialog(FarHosts& hosts, Preferences& preferences, QWidget* parent) : QDialog(parent) {
    setObjectName("host-dialog");
    setWindowTitle(tr("Another Computer"));
    auto* host = new QLineEdit(toQString(preferences.host.host));
    host->setObjectName("host");
    host->setPlaceholderText("me@server");
    auto* launcher = new QLineEdit(toQString(preferences.host.launcher));
    launcher->setObjectName("launcher");
    launcher->setPlaceholderText(tr("None, or on a cluster: %1").arg("srun --gpus=1"));
    auto* idle = new QSpinBox;
    idle->setRange(1, 24 * 60);
    idle->setSuffix(tr(" min without work"));
    idle->setValue(preferences.host.idleSeconds / 60);
    QLabel* note =
        makeLabel(tr("Gridlens uses your own ssh, with its configuration and keys. It copies its helper "
                     "into your cache folder there, and sends the images that you filter."),
                  "quiet");
    note->setObjectName("host-note");
    note->setWordWrap(true);
    auto* buttons = new QDialogButtonBox(QDialogButtonBox::Cancel);
    buttons->addButton(tr("&Connect"), QDialogButtonBox::AcceptRole)->setDefault(true);

    auto* rows = new QFormLayout(this);
    rows->setContentsMargins(18, 16, 18, 16);
    rows->setSpacing(10);
    rows->addRow(tr("&Host"), host);
    rows->addRow(tr("&Launcher"), launcher);
    rows->addRow(tr("&Disconnect after"), idle);
    rows->addRow(note);
    rows->addRow(buttons);
    const int wide = 66 * fontMetrics().horizontalAdvance('x');
    note->setMinimumSize(wide, 3 * fontMetrics().lineSpacing());

    connect(buttons, &QDialogButtonBox::rejected, this, &QDialog::reject);
    connect(buttons, &QDialogButtonBox::accepted, this, [=, this, &hosts, &preferences] {
        const HostAddress address{host->text().trimmed().toStdString(),
                                  launcher->text().trimmed().toStdString(), 60 * idle->value()};
        try {
            hosts.connectTo(address);
            preferences.host = address;
            accept();
        } catch (const Error& error) {
            note->setText(toQString(error.message()));
            setTone(note, "bad");
        }
    });
}

} // namespace gridlens
