#include "app/gui/filter/steps_panel.hpp"

#include "app/charts/words.hpp"
#include "app/common/qt_text.hpp"
#include "app/gui/filter/step_actions.hpp"
#include "app/session/session.hpp"
#include "app/widgets/controls.hpp"
#include "gpu/operations/catalog.hpp"
#include "gpu/operations/step_text.hpp"

#include <QBoxLayout>
#include <QCheckBox>
#include <QMenu>
#include <QTextDocument>

namespace gridlens {

StepsPanel::StepsPanel(Session& session, const StepActions& actions)
    : session_(session), actions_(actions), list_(new StepList),
      roundTrips_(new QCheckBox(tr("Round trip after each step"))) {
    setObjectName("steps-panel");
    layOut();
    connectEditing();
    connect(&session, &Session::settingsChanged, this, &StepsPanel::refreshActions);
    connect(&session, &Session::settingsChanged, this, &StepsPanel::refreshList);
    connect(&session, &Session::runChanged, this, &StepsPanel::refreshList);
    refreshActions();
    refreshList();
}

void StepsPanel::layOut() {
    list_->setObjectName("steps");
    list_->setAccessibleName(tr("Steps"));
    list_->setContextMenuPolicy(Qt::ActionsContextMenu);
    list_->addActions(
        {actions_.duplicate, actions_.enabled, actions_.moveUp, actions_.moveDown, actions_.remove});
    QLabel* heading = makeLabel(tr("STE&PS"));
    heading->setProperty("role", "heading");
    heading->setBuddy(list_);
    auto* row = new QHBoxLayout;
    row->setSpacing(4);
    row->addWidget(heading, 1, Qt::AlignBottom);
    for (const auto& [action, sign] : {std::pair<QAction*, QString>{actions_.moveUp, "↑"},
                                       {actions_.moveDown, "↓"},
                                       {actions_.remove, "−"},
                                       {actions_.add->menuAction(), tr("+ Add step")}}) {
        const QString explanation = action->toolTip();
        action->setIconText(sign);
        action->setToolTip(explanation);
        QToolButton* button = makeActionButton(action);
        button->setAccessibleName(explanation);
        button->setProperty("role", "small");
        button->setPopupMode(QToolButton::InstantPopup);
        row->addWidget(button);
    }
    auto* column = new QVBoxLayout(this);
    column->setContentsMargins(14, 7, 14, 0);
    column->setSpacing(5);
    column->addLayout(row);
    column->addWidget(list_);
    roundTrips_->setObjectName("step-round-trips-box");
    roundTrips_->setToolTip(tr("Download each step's result and upload it again, to see what that costs"));
    column->addWidget(roundTrips_);
}

void StepsPanel::connectEditing() {
    PipelineEditor* editor = &session_.editor();
    connect(list_, &StepList::picked, editor, &PipelineEditor::select);
    connect(list_, &StepList::switched, editor, &PipelineEditor::setEnabled);
    connect(list_, &StepList::moved, editor, &PipelineEditor::move);
    connect(roundTrips_, &QCheckBox::clicked, actions_.roundTrips, &QAction::trigger);
    const auto offer = [this](QAction* action, const auto& act) {
        connect(action, &QAction::triggered, this, act);
    };
    offer(actions_.undo, [editor] { editor->undo(); });
    offer(actions_.redo, [editor] { editor->redo(); });
    for (QAction* action : actions_.add->actions()) {
        offer(action, [editor, action] {
            editor->add(KernelLibrary::newStep(action->data().toString().toStdString()));
        });
    }
    offer(actions_.duplicate, [editor] { editor->add(editor->step()); });
    offer(actions_.enabled, [editor](bool enabled) { editor->setEnabled(editor->selected(), enabled); });
    offer(actions_.moveUp, [editor] { editor->move(editor->selected(), editor->selected() - 1); });
    offer(actions_.moveDown, [editor] { editor->move(editor->selected(), editor->selected() + 1); });
    offer(actions_.remove, [editor] { editor->removeSelected(); });
    offer(actions_.showLast, [this](bool last) { session_.setShowsLast(last); });
    offer(actions_.roundTrips, [this](bool each) { session_.setRoundTrips(each); });
}

void StepsPanel::refreshActions() {
    const PipelineEditor& editor = session_.editor();
    actions_.undo->setText(tr("&Undo %1").arg(editor.undoName()).trimmed());
    actions_.redo->setText(tr("&Redo %1").arg(editor.redoName()).trimmed());
    actions_.undo->setEnabled(!editor.undoName().isEmpty());
    actions_.redo->setEnabled(!editor.redoName().isEmpty());
    actions_.add->setEnabled(editor.canAdd());
    actions_.duplicate->setEnabled(editor.canAdd());
    actions_.enabled->setChecked(editor.pipeline()[editor.selected()].enabled);
    actions_.moveUp->setEnabled(editor.selected() > 0);
    actions_.moveDown->setEnabled(editor.selected() + 1 < editor.pipeline().size());
    actions_.remove->setEnabled(editor.canRemove());
    actions_.roundTrips->setChecked(session_.settings().options.roundTrips);
    roundTrips_->setChecked(session_.settings().options.roundTrips);
    roundTrips_->setVisible(editor.pipeline().size() > 1);
    actions_.batch->setEnabled(session_.device() != nullptr && !session_.steps().empty());
}

void StepsPanel::refreshList() {
    const Pipeline& pipeline = session_.editor().pipeline();
    std::vector<StepList::Row> rows;
    std::size_t running = 0;
    for (const PipelineStep& entry : pipeline) {
        const QString title = toQString(findOperation(entry.step.operation).title);
        StepList::Row row{.title =
                              pipeline.size() > 1 ? QString("%1  %2").arg(rows.size() + 1).arg(title) : title,
                          .enabled = entry.enabled,
                          .explanation = toQString(stepText(entry.step))};
        if (entry.enabled) {
            addTime(row, running++);
        }
        row.explanation = Qt::convertFromPlainText(row.explanation); // a file's name is not markup
        rows.push_back(row);
    }
    list_->present(rows, static_cast<int>(session_.editor().selected()));
}

void StepsPanel::addTime(StepList::Row& row, std::size_t index) const {
    const Report* report = session_.run().latest();
    if (report == nullptr || index >= report->steps.size() || report->steps[index].kernelNs <= 0) {
        return;
    }
    const StepReport& step = report->steps[index];
    row.time = Words::duration(step.kernelNs);
    row.timeIsRough = step.timing.repeats < 2;
    row.explanation = Words::lines(
        {row.explanation, Words::timing(row.timeIsRough ? Timing::of({step.kernelNs}) : step.timing),
         index < report->stepsReused ? tr("It did not run again: the device had kept its result.")
                                     : QString()});
}

} // namespace gridlens
