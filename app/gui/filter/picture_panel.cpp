#include "app/gui/filter/picture_panel.hpp"

#include "app/gui/window/actions.hpp"
#include "app/widgets/controls.hpp"
#include "app/widgets/icons.hpp"
#include "app/widgets/image/image_view.hpp"

#include <QGridLayout>

namespace gridlens {

PicturePanel::PicturePanel(const Actions& actions) : view_(new ImageView), buttons_(new QWidget) {
    const QColor onBackdrop(0xD3D8E0);
    buttons_->setObjectName("view-buttons");
    auto* row = new QHBoxLayout(buttons_);
    row->setContentsMargins(0, 4, 10, 0);
    row->setSpacing(1);
    for (QAction* mode : actions.views->actions()) {
        row->addWidget(makeIconButton(mode, lineIcon(mode->objectName(), onBackdrop)));
    }
    row->addSpacing(8);
    row->addWidget(makeIconButton(actions.grid, lineIcon("grid", onBackdrop)));
    row->addWidget(makeIconButton(actions.charts->info, lineIcon("info", onBackdrop)));
    auto* cell = new QGridLayout(this);
    cell->setContentsMargins({});
    cell->addWidget(view_, 0, 0);
    cell->addWidget(buttons_, 0, 0, Qt::AlignTop | Qt::AlignRight);
}

void PicturePanel::setSmall(bool isSmall, int smallHeight) {
    buttons_->setHidden(isSmall);
    view_->setCaptionIndent(isSmall ? 0 : buttons_->sizeHint().width());
    view_->setMinimumWidth(isSmall ? 1 : 320);
    setMaximumHeight(isSmall ? smallHeight : QWIDGETSIZE_MAX);
    setMinimumHeight(isSmall ? smallHeight : 0);
}

} // namespace gridlens
