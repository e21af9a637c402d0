#include "app/gui/code/grid_commands.hpp"

#include "app/gui/code/memory_page.hpp"
#include "app/widgets/controls.hpp"
#include "app/widgets/image/image_view.hpp"
#include "app/widgets/launch/grid_overlay.hpp"

#include <QBoxLayout>

namespace gridlens {

GridCommands::GridCommands(ImageView& view, MemoryPage& memory, QAction* grid, QAction* stepThrough)
    : view_(view), shown_(memory.launch()), grid_(grid), stepThrough_(stepThrough),
      overlay_(new GridOverlay(&view)), launches_(new ComboBox) {
    launches_->setObjectName("grid-launch");
    launches_->setAccessibleName(tr("Launch to show"));
    launches_->setSizeAdjustPolicy(QComboBox::AdjustToContents);
    auto* corner = new QVBoxLayout(&view);
    corner->setSizeConstraint(QLayout::SetNoConstraint);
    corner->setContentsMargins(14, 0, 14, 3);
    corner->addWidget(launches_, 0, Qt::AlignRight | Qt::AlignBottom);
    memory.offerGrid(grid);

    connect(launches_, &QComboBox::activated, &shown_, &ShownLaunch::chooseLaunch);
    connect(overlay_, &GridOverlay::groupChosen, &shown_, &ShownLaunch::chooseGroup);
    connect(overlay_, &GridOverlay::steppedThrough, stepThrough,
            [stepThrough] { stepThrough->setChecked(false); });
    connect(&view, &ImageView::sliceChanged, &shown_, &ShownLaunch::setSlice);
    connect(&shown_, &ShownLaunch::changed, this, &GridCommands::refresh);
    connect(grid, &QAction::toggled, this, [this](bool on) {
        stepThrough_->setChecked(on && stepThrough_->isChecked());
        refresh();
    });
    connect(stepThrough, &QAction::toggled, this, [this](bool on) {
        grid_->setChecked(on || grid_->isChecked());
        refresh();
    });
    refresh();
}

void GridCommands::refresh() {
    if (!shown_.reason().isEmpty()) {
        stepThrough_->setChecked(false);
    }
    const QStringList names = shown_.launchNames();
    ChartPage::fillPicker(launches_, names, static_cast<int>(shown_.launch()));
    launches_->setVisible(grid_->isChecked() && names.size() > 1);
    overlay_->setFooterIndent(names.size() > 1 ? launches_->sizeHint().width() + 8 : 0);

    const std::shared_ptr<const LaunchMap>& map = shown_.map();
    overlay_->setContent({map, map ? shown_.note() : shown_.reason(), shown_.readsDocument()});
    overlay_->setSteppingThrough(stepThrough_->isChecked());
    if (map) {
        const std::size_t lanes = shown_.warpSize();
        const std::size_t first = shown_.warp() * lanes;
        overlay_->setChoice({shown_.group(), first, std::min(lanes, product(map->local()) - first)});
    }
    view_.setOverlay(grid_->isChecked() ? overlay_ : nullptr);
}

} // namespace gridlens
