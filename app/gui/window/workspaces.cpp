#include "app/gui/window/workspaces.hpp"

#include "app/gui/filter/headline_panel.hpp"
#include "app/gui/filter/picture_panel.hpp"
#include "app/gui/measure/measure_panel.hpp"
#include "app/gui/window/actions.hpp"
#include "app/gui/window/charts_panel.hpp"
#include "app/widgets/forms/notice_stack.hpp"
#include "app/widgets/image/image_view.hpp"
#include "app/widgets/view_state.hpp"

#include <QBoxLayout>
#include <QShortcut>
#include <QSplitter>

namespace gridlens {
namespace {

QBoxLayout* tightLayout(QBoxLayout::Direction direction, QWidget* owner) {
    auto* layout = new QBoxLayout(direction, owner);
    layout->setContentsMargins({});
    layout->setSpacing(0);
    return layout;
}

} // namespace

Workspaces::Workspaces(const Parts& parts, const Actions& actions, bool presenting)
    : parts_(parts), actions_(actions), presenting_(presenting), side_(new QFrame), splitter_(new QSplitter),
      displayHolder_(new QWidget) {
    layOut();
    connect(actions.workspaces, &QActionGroup::triggered, this, [this](QAction* action) {
        show(static_cast<Workspace>(actions_.workspaces->actions().indexOf(action)));
    });
    connect(parts.pages, &ChartsPanel::pageWanted, this, [this] {
        showsPage_ = true;
        arrange();
    });
    connect(parts.pages, &ChartsPanel::closeWanted, this, [this] { show(Workspace::Filter); });
    connect(parts.pages, &ChartsPanel::sentenceChanged, this, [this] {
        parts_.headline->setSaidElsewhere(showsPage_ ? parts_.pages->page().sentence() : QString());
    });
    connect(actions.charts->enlarge, &QAction::toggled, this, [this](bool enlarged) {
        if (enlarged && !showsPage_) {
            show(Workspace::Measure);
        }
        arrange();
    });
    connect(actions.histogram, &QAction::toggled, this, &Workspaces::arrange);
    connect(new QShortcut(QKeySequence("Alt+T"), this), &QShortcut::activated, this, [this] {
        show(Workspace::Measure);
        parts_.measuring->focusTransfer();
    });
    arrange();
}

void Workspaces::layOut() {
    side_->setObjectName("side");
    side_->setFixedWidth(
        std::max(300, fontMetrics().horizontalAdvance("1,666,560 groups × 1,024 work-items") + 56));
    QBoxLayout* column = tightLayout(QBoxLayout::TopToBottom, side_);
    column->addWidget(parts_.steps, 1);
    column->addWidget(parts_.welcome);
    column->addWidget(parts_.histogram);
    column->addWidget(parts_.measuring);

    splitter_->setObjectName("workspace-splitter");
    splitter_->setHandleWidth(1);
    splitter_->setMinimumWidth(1); // or a moment between two arrangements would widen the window
    splitter_->setChildrenCollapsible(false);
    splitter_->addWidget(parts_.pages);
    splitter_->addWidget(parts_.picture);
    tightLayout(QBoxLayout::TopToBottom, displayHolder_)->addWidget(parts_.display);
    auto* main = new QWidget;
    column = tightLayout(QBoxLayout::TopToBottom, main);
    column->addWidget(parts_.lessonTimes);
    column->addWidget(splitter_, 1);
    column->addWidget(displayHolder_);
    new NoticeStack(splitter_, parts_.notices);

    auto* upper = new QWidget;
    QBoxLayout* row = tightLayout(QBoxLayout::LeftToRight, upper);
    row->addWidget(side_);
    row->addWidget(parts_.lesson);
    row->addWidget(parts_.exercise);
    row->addWidget(main, 1);
    tightLayout(QBoxLayout::TopToBottom, this)->addWidget(upper, 1);
    // In large type the figures need the whole width.
    (presenting_ ? layout() : column)->addWidget(parts_.headline);
}

Workspace Workspaces::current() const {
    return showsPage_ ? parts_.pages->page().workspace() : Workspace::Filter;
}

bool Workspaces::hasSmallPicture() const {
    // In large type the editor needs the picture's room too.
    return !showsLesson_ && (current() == Workspace::Measure ||
                             (current() == Workspace::Code && presenting_ && !showsExercise_));
}

void Workspaces::show(Workspace workspace) {
    if (workspace != Workspace::Filter) {
        parts_.pages->turnTo(workspace);
        return;
    }
    showsPage_ = false;
    actions_.charts->enlarge->setChecked(false);
    arrange();
    parts_.picture->view().setFocus();
}

void Workspaces::setShowsLesson(bool shows) {
    if (std::exchange(showsLesson_, shows) != shows) {
        arrange();
    }
}

void Workspaces::setShowsExercise(bool shows) {
    showsExercise_ = shows;
    showsWelcome_ = false;
    show(shows ? Workspace::Code : Workspace::Filter);
    arrange();
}

void Workspaces::setShowsWelcome(bool shows) {
    if (std::exchange(showsWelcome_, shows) != shows) {
        arrange();
    }
}

void Workspaces::arrange() {
    const Workspace workspace = current();
    const bool enlarged = showsPage_ && actions_.charts->enlarge->isChecked();
    const bool isSmall = hasSmallPicture();
    shares_[sharing_] = splitter_->saveState();
    actions_.workspaces->actions().at(static_cast<int>(workspace))->setChecked(true);
    actions_.charts->info->setChecked(showsPage_ && workspace == Workspace::Filter);
    if (isSmall != (parts_.picture->parentWidget() == side_)) {
        if (isSmall) {
            side_->layout()->addWidget(parts_.picture);
        } else {
            splitter_->addWidget(parts_.picture);
        }
    }
    parts_.picture->setSmall(isSmall, presenting_ || window()->height() < 720 ? 112 : 160);
    parts_.picture->setVisible(!enlarged);
    displayHolder_->setVisible(!enlarged && !isSmall);
    parts_.pages->setVisible(showsPage_);
    // Where the pages have all the width that there is, their rows of buttons must give way.
    parts_.pages->setMinimumWidth(showsLesson_ || showsExercise_ || isSmall ? 1 : 0);
    const bool hasTask = showsExercise_ && !isSmall;
    side_->setVisible(!showsLesson_ && !hasTask && !enlarged);
    parts_.exercise->setVisible(hasTask && !enlarged);
    parts_.lesson->setVisible(showsLesson_);
    parts_.welcome->setVisible(showsWelcome_ && workspace == Workspace::Filter);
    parts_.histogram->setVisible(actions_.histogram->isChecked() && !showsWelcome_ && !presenting_ &&
                                 workspace == Workspace::Filter);
    parts_.measuring->setVisible(workspace == Workspace::Measure);
    parts_.headline->setVisible(!showsLesson_ && !hasTask);
    parts_.headline->setShowsRoundTrip(workspace == Workspace::Measure);
    parts_.headline->setSaidElsewhere(showsPage_ ? parts_.pages->page().sentence() : QString());
    sharing_.clear();
    if (showsPage_ && !enlarged && !isSmall) {
        shareWidth();
    }
    Q_EMIT arranged();
}

void Workspaces::shareWidth() {
    const bool isInfo = current() == Workspace::Filter;
    sharing_ = QString("%1 %2 %3").arg(isInfo).arg(showsLesson_).arg(presenting_);
    if (!splitter_->restoreState(shares_.value(sharing_))) {
        splitter_->setOrientation(showsLesson_ ? Qt::Vertical : Qt::Horizontal);
        const int percent = isInfo ? 45 : 64;
        splitter_->setSizes({100 * percent, 100 * (100 - percent)});
    }
}

void Workspaces::keepState(ViewState& state) {
    shares_[std::exchange(sharing_, {})] = splitter_->saveState();
    state.keep("shares", shares_);
    state.keep("shows a page", showsPage_);
    state.keep("shows the welcome", showsWelcome_);
    arrange();
}

} // namespace gridlens
