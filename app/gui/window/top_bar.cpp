#include "app/gui/window/top_bar.hpp"

#include "app/charts/words.hpp"
#include "app/common/qt_text.hpp"
#include "app/gui/window/actions.hpp"
#include "app/gui/window/menu_building.hpp"
#include "app/session/run/far_hosts.hpp"
#include "app/session/session.hpp"
#include "app/widgets/controls.hpp"
#include "app/widgets/icons.hpp"

#include <QBoxLayout>
#include <QComboBox>
#include <QMenu>
#include <QMenuBar>
#include <QPushButton>

namespace gridlens {
TopBar::TopBar(Session& session, const Actions& actions)
    : session_(session), devices_(new ComboBox), workspaces_(new QFrame),
      noGpu_(new QPushButton(tr("Why no GPU?"))), link_(new QPushButton) {
    setObjectName("toolbar");
    actions.open->setIconText(tr("Open"));
    actions.save->setIconText(tr("Save"));
    actions.grid->setIconText(tr("Grid"));
    auto* left = new QHBoxLayout;
    left->setSpacing(2);
    left->addWidget(makeIconButton(actions.open, lineIcon("open"), true));
    left->addWidget(makeIconButton(actions.save, lineIcon("save"), true));
    left->addWidget(makeIconButton(actions.previousImage, lineIcon("previous")));
    left->addWidget(makeIconButton(actions.nextImage, lineIcon("next")));
    left->addSpacing(8);
    devices_->setObjectName("device");
    devices_->setAccessibleName(tr("Device"));
    devices_->setSizeAdjustPolicy(QComboBox::AdjustToContents);
    devices_->setMaximumWidth(260);
    focusOnKeys(QKeySequence("Alt+D"), devices_);
    left->addWidget(devices_);
    left->addStretch();

    workspaces_->setObjectName("workspaces");
    auto* middle = new QHBoxLayout(workspaces_);
    middle->setContentsMargins(2, 2, 2, 2);
    middle->setSpacing(2);
    for (QAction* workspace : actions.workspaces->actions()) {
        middle->addWidget(makeActionButton(workspace));
    }

    auto* right = new QHBoxLayout;
    right->setSpacing(2);
    right->addStretch();
    noGpu_->setObjectName("no-gpu");
    noGpu_->setProperty("role", "flat");
    right->addWidget(noGpu_);
    link_->setObjectName("link");
    link_->setProperty("role", "flat");
    link_->setToolTip(tr("What the link added to the latest picture. No device's time includes it."));
    link_->setMenu(new QMenu(link_));
    link_->menu()->addAction(actions.disconnect);
    right->addWidget(link_);
    keepMnemonicOffButtons(actions.lessons->menuAction());
    auto* lessons = new QToolButton;
    lessons->setObjectName("lessons-button");
    lessons->setText(actions.lessons->menuAction()->iconText());
    lessons->setIcon(lineIcon("lesson"));
    lessons->setToolButtonStyle(Qt::ToolButtonTextBesideIcon);
    lessons->setIconSize({20, 16});
    lessons->setMenu(actions.lessons);
    lessons->setPopupMode(QToolButton::InstantPopup);
    lessons->setFocusPolicy(Qt::TabFocus);
    right->addWidget(lessons);
    right->addWidget(present_ = makeIconButton(actions.present, lineIcon("present"), true));

    auto* layout = new QHBoxLayout(this);
    layout->setContentsMargins(8, 0, 10, 6);
    layout->addLayout(left, 1);
    layout->addWidget(workspaces_);
    layout->addLayout(right, 1);

    connect(devices_, &QComboBox::activated, this, [this](int index) {
        if (index + 1 < devices_->count()) {
            Q_EMIT devicePicked(index);
        } else {
            refresh();
            Q_EMIT hostWanted();
        }
    });
    connect(&session, &Session::runChanged, this, &TopBar::showLink);
    connect(noGpu_, &QPushButton::clicked, this, &TopBar::adviceWanted);
    connect(&session, &Session::settingsChanged, this, &TopBar::refresh);
    refresh();
}

void TopBar::foldInto(QMenuBar& menus) {
    auto* corner = new QWidget(&menus);
    auto* row = new QHBoxLayout(corner);
    row->setContentsMargins(0, 2, 10, 2);
    row->addWidget(devices_);
    row->addWidget(workspaces_);
    row->addWidget(present_);
    menus.setCornerWidget(corner);
    hide();
}

void TopBar::refresh() {
    const std::optional<DeviceList>& list = session_.deviceList();
    const DeviceInfo* current = session_.device();
    if (list && devices_->count() != std::ssize(list->devices) + 1) {
        devices_->clear();
        for (const DeviceInfo& device : list->devices) {
            devices_->addItem(Words::deviceAmong(device, list->devices));
        }
        devices_->addItem(tr("Another computer…"));
    }
    devices_->setPlaceholderText(list ? tr("No OpenCL device") : tr("Looking for devices…"));
    devices_->setEnabled(list.has_value());
    devices_->setCurrentIndex(current != nullptr ? current->index : -1);
    if (current != nullptr) {

        devices_->setToolTip(Qt::convertFromPlainText(
            toQString(current->name) + "\n" +
            tr("%1, driver %2").arg(toQString(current->platform), toQString(current->driverVersion))));
    }
    noGpu_->setVisible(list && !list->advice.empty() && (current == nullptr || !current->isFar()));
    showLink();
}

void TopBar::showLink() {
    const std::shared_ptr<Host> host = FarHosts::hostOf(session_.device());
    link_->setVisible(host != nullptr);
    if (host && host->status().state != LinkStatus::State::Ready) {
        link_->setText(tr("Not connected"));
    } else if (const std::optional<Report>& preview = session_.run().preview; host && preview) {
        link_->setText(tr("Link: %1").arg(Words::duration(preview->linkNs)));
    }
}

} // namespace gridlens
