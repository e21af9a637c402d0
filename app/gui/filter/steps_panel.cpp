#include "app/gui/filter/steps_panel.hpp"

#include "app/charts/words.hpp"
#include "app/common/qt_text.hpp"
#include "app/gui/filter/operation_picker.hpp"
#include "app/gui/filter/step_actions.hpp"
#include "app/session/session.hpp"
#include "app/widgets/controls.hpp"
#include "app/widgets/icons.hpp"
#include "gpu/operations/catalog.hpp"
#include "gpu/operations/step_text.hpp"

#include <QBoxLayout>
#include <QMenu>
#include <QTextDocument>

namespace gridlens {

StepsPanel::StepsPanel(Session& session, const StepActions& actions, QWidget* controls)
    : session_(session), actions_(actions), list_(new StepList(controls)) {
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
    focusOnKeys(QKeySequence("Alt+P"), list_);
    QLabel* heading = makeLabel(tr("STEPS"));
    heading->setProperty("role", "heading");
    auto* row = new QHBoxLayout;
    row->setSpacing(2);
    row->addWidget(heading, 1);
    for (const auto& [action, icon] : {std::pair(actions_.moveUp, "up"), std::pair(actions_.moveDown, "down"),
                                       std::pair(actions_.remove, "remove")}) {
        orderButtons_ << makeIconButton(action, lineIcon(icon));
        row->addWidget(orderButtons_.back());
    }
    QToolButton* add = asPrimary(makeActionButton(actions_.pick));
    row->addWidget(add);
    connect(actions_.pick, &QAction::triggered, this, [this, add] {
        (new OperationPicker(session_, window()))->showAt(add->mapToGlobal(QPoint(0, add->height() + 4)));
    });
    auto* column = new QVBoxLayout(this);
    column->setContentsMargins(12, 8, 12, 0);
    column->setSpacing(6);
    column->addLayout(row);
    column->addWidget(list_);
}

void StepsPanel::connectEditing() {
    PipelineEditor* editor = &session_.editor();
    connect(list_, &StepList::picked, editor, &PipelineEditor::select);
    connect(list_, &StepList::switched, editor, &PipelineEditor::setEnabled);
    connect(list_, &StepList::moved, editor, &PipelineEditor::move);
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
    offer(actions_.fuse, [this](bool fuses) { session_.setFuses(fuses); });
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
    actions_.fuse->setChecked(session_.settings().options.fuses);
    actions_.roundTrips->setChecked(session_.settings().options.roundTrips);
    actions_.pick->setEnabled(editor.canAdd());
    for (QWidget* button : orderButtons_) {
        button->setVisible(editor.pipeline().size() > 1);
    }
    actions_.batch->setEnabled(session_.device() != nullptr && !session_.steps().empty());
}

void StepsPanel::refreshList() {
    const Pipeline& pipeline = session_.editor().pipeline();
    std::vector<StepList::Row> rows;
    std::size_t running = 0;
    for (const PipelineStep& entry : pipeline) {

        StepList::Row row{.title = toQString(findOperation(entry.step.operation).title),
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
    if (report == nullptr || index >= report->steps.size()) {
        return;
    }
    const StepReport& step = report->steps[index];
    if (step.fusedInto) {
        row.time = tr("fused");
        row.timeIsRough = true;
        row.explanation = Words::lines(
            {row.explanation, tr("It runs in one kernel with the step above, whose time covers both.")});
    }
    if (step.kernelNs <= 0) {
        return;
    }
    row.time = Words::duration(step.kernelNs);
    row.timeIsRough = step.timing.repeats < 2;
    row.explanation = Words::lines(
        {row.explanation, Words::timing(row.timeIsRough ? Timing::of({step.kernelNs}) : step.timing),
         index < report->stepsReused ? tr("It did not run again: the device had kept its result.")
                                     : QString()});
}

} // namespace gridlens
