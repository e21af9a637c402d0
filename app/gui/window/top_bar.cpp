#include "app/gui/window/top_bar.hpp"

#include "app/common/qt_text.hpp"
#include "app/gui/window/actions.hpp"
#include "app/session/session.hpp"
#include "app/widgets/controls.hpp"

#include <QBoxLayout>
#include <QComboBox>
#include <QMenuBar>
#include <QPushButton>

namespace gridlens {
TopBar::TopBar(Session& session, const Actions& actions)
    : session_(session), devices_(new ComboBox), noGpu_(new QPushButton(tr("Why no GPU?"))) {
    setObjectName("toolbar");
    actions.open->setIconText(tr("Open"));
    actions.save->setIconText(tr("Save"));
    auto* layout = new QHBoxLayout(this);
    layout->setContentsMargins(14, 4, 14, 9);
    layout->setSpacing(5);
    layout->addWidget(makeActionButton(actions.open));
    layout->addWidget(makeActionButton(actions.save));
    layout->addSpacing(18);

    QLabel* label = makeLabel(tr("&Device"), "quiet");
    label->setBuddy(devices_);
    layout->addWidget(label);
    layout->addSpacing(3);
    devices_->setObjectName("device");
    devices_->setAccessibleName(tr("Device"));
    devices_->setSizeAdjustPolicy(QComboBox::AdjustToContents);
    devices_->setMinimumWidth(240);
    layout->addWidget(devices_);
    noGpu_->setObjectName("no-gpu");
    noGpu_->setProperty("role", "flat");
    layout->addWidget(noGpu_);
    layout->addStretch();
    for (QAction* view : actions.views->actions()) {
        layout->addWidget(makeActionButton(view));
    }
    actions.grid->setIconText(tr("Grid"));
    for (QAction* action : {actions.grid, actions.present}) {
        layout->addSpacing(10);
        layout->addWidget(makeActionButton(action));
    }

    connect(devices_, &QComboBox::activated, this, &TopBar::devicePicked);
    connect(noGpu_, &QPushButton::clicked, this, &TopBar::adviceWanted);
    connect(&session, &Session::settingsChanged, this, &TopBar::refresh);
    refresh();
}

void TopBar::foldInto(QMenuBar& menus) {
    auto* corner = new QWidget(&menus);
    auto* row = new QHBoxLayout(corner);
    row->setContentsMargins(0, 2, 10, 2);
    row->addWidget(devices_);
    row->addWidget(findChild<QToolButton*>("present-button"));
    menus.setCornerWidget(corner);
    hide();
}

void TopBar::refresh() {
    const std::optional<DeviceList>& list = session_.deviceList();
    const DeviceInfo* current = session_.device();
    if (list && devices_->count() == 0) {
        for (const DeviceInfo& device : list->devices) {
            const QString type = device.type == DeviceType::Other
                                     ? tr("other")
                                     : toQString(deviceTypeName(device.type)).toUpper();
            devices_->addItem(QString("%1  (%2)").arg(toQString(distinctName(device, list->devices)), type));
        }
    }
    devices_->setPlaceholderText(list ? tr("No OpenCL device") : tr("Looking for devices…"));
    devices_->setEnabled(current != nullptr);
    if (current != nullptr) {
        devices_->setCurrentIndex(current->index);
        devices_->setToolTip(
            tr("%1, driver %2").arg(toQString(current->platform), toQString(current->driverVersion)));
    }
    noGpu_->setVisible(list && !list->advice.empty());
}

} // namespace gridlens
