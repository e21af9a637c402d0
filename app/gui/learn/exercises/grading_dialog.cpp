#include "app/gui/learn/exercises/grading_dialog.hpp"

#include "app/charts/chart_export.hpp"
#include "app/charts/leaderboard_chart.hpp"
#include "app/charts/words.hpp"
#include "app/common/qt_text.hpp"
#include "app/gui/window/file_commands.hpp"
#include "app/gui/window/menu_building.hpp"
#include "app/io/native_path.hpp"
#include "app/io/save_bytes.hpp"
#include "app/learn/exercises/exercise_file.hpp"
#include "app/widgets/charts/chart_view.hpp"
#include "app/widgets/colours.hpp"
#include "app/widgets/controls.hpp"
#include "app/widgets/forms/folder_field.hpp"
#include "gpu/platform/confinement.hpp"

#include <QFileDialog>
#include <QFormLayout>
#include <QHeaderView>
#include <QProgressBar>
#include <QPushButton>
#include <QTabWidget>
#include <QTreeWidget>

namespace gridlens {
namespace {

template <typename Widget>
Widget* gradingControl(const char* name, Widget* widget) {
    widget->setObjectName(QString("grade-") + name);
    return widget;
}

/// The reason for a verdict. Of a correct kernel, the goals that it has not met say more.
QString gradeReason(const Mark& mark, DeviceType device) {
    QStringList parts;
    for (const GoalResult& result : mark.goals) {
        if (mark.time && result.isOpen()) {
            parts << "✗ " + toQString(goalText(result.goal, device)) + ". " + toQString(result.finding);
        }
    }
    if (parts.isEmpty() || !mark.isRaceChecked) {
        parts.prepend(toQString(mark.reason));
    }
    return parts.join(' ');
}

} // namespace

GradingDialog::GradingDialog(DeviceInfo device, double timeLimit, const FileCommands& files, QWidget* parent)
    : QDialog(parent), device_(std::move(device)), timeLimit_(timeLimit), files_(files),
      exercise_(gradingControl("exercise", new ComboBox)), folder_(gradingControl("folder", new QLineEdit)),
      form_(makeForm()), bar_(new QProgressBar), status_(gradingControl("status", makeLabel())),
      table_(gradingControl("table", new QTreeWidget)), chart_(gradingControl("chart", new ChartView)),
      save_(makeSaveButton()), close_(gradingControl("close", new QPushButton)),
      start_(gradingControl("start", new QPushButton(tr("&Mark")))) {
    setObjectName("grading-dialog");
    setWindowTitle(tr("Mark a Folder"));
    bar_->setTextVisible(false);
    bar_->setValue(0);
    status_->setWordWrap(true);
    showStatus(tr("Each .cl and .cu file below the folder runs on %1.").arg(Words::device(device_)) + " " +
                   toQString(confinementText()),
               "quiet");
    table_->setHeaderLabels({tr("File"), tr("Verdict"), tr("Goals"), tr("Time"), tr("Reason")});
    table_->setRootIsDecorated(false);
    table_->setWordWrap(true);
    table_->setAlternatingRowColors(true);
    table_->setTextElideMode(Qt::ElideMiddle);
    table_->header()->setSectionResizeMode(QHeaderView::ResizeToContents);
    table_->header()->setSectionResizeMode(0, QHeaderView::Interactive);
    table_->header()->setSectionResizeMode(4, QHeaderView::Stretch);
    table_->setColumnWidth(0, 250);
    chart_->setChart(std::make_shared<LeaderboardChart>(Leaderboard()));
    auto* tabs = gradingControl("tabs", new QTabWidget);
    tabs->setDocumentMode(true);
    tabs->tabBar()->setObjectName("tabs");
    tabs->tabBar()->setDrawBase(false);
    tabs->addTab(table_, tr("&Verdicts"));
    tabs->addTab(chart_, tr("&Leaderboard"));
    start_->setDefault(true);
    auto* buttons = new QHBoxLayout;
    buttons->addWidget(save_);
    buttons->addStretch();
    buttons->addWidget(close_);
    buttons->addWidget(start_);
    auto* column = new QVBoxLayout(this);
    column->setContentsMargins(18, 16, 18, 16);
    column->setSpacing(10);
    for (QWidget* part : std::initializer_list<QWidget*>{form_, bar_, status_}) {
        column->addWidget(part);
    }
    column->addWidget(tabs, 1);
    column->addLayout(buttons);
    resize(QSize(1040, 660).boundedTo(parent->size()));

    connect(folder_, &QLineEdit::textChanged, this, &GradingDialog::updateControls);
    connect(start_, &QPushButton::clicked, this, &GradingDialog::start);
    connect(close_, &QPushButton::clicked, this, [this] { running_ ? marker_.cancel() : reject(); });
    updateControls();
}

QWidget* GradingDialog::makeForm() {
    for (const Exercise& exercise : shippedExercises()) {
        exercise_->addItem(exercise.shownWords().title, exercise.name);
    }
    auto* other = gradingControl("other", new QPushButton(tr("From a file…")));
    other->setAutoDefault(false);
    connect(other, &QPushButton::clicked, this, &GradingDialog::askForExercise);
    auto* row = new QHBoxLayout;
    row->setSpacing(8);
    row->addWidget(exercise_, 1);
    row->addWidget(other);
    auto* form = new QWidget;
    auto* rows = new QFormLayout(form);
    rows->setContentsMargins({});
    const auto addRow = [rows](const QString& text, QWidget* field, QLayout* whole) {
        QLabel* label = makeLabel(text);
        label->setBuddy(field);
        rows->addRow(label, whole);
    };
    addRow(tr("&Exercise"), exercise_, row);
    addRow(tr("&Folder"), folder_, makeFolderRow(folder_, tr("Choose the Folder of Submissions")));
    return form;
}

QPushButton* GradingDialog::makeSaveButton() {
    auto* button = gradingControl("save", new QPushButton(tr("&Save")));
    auto* menu = new QMenu(button);
    const auto offer = [&](const QString& name, const QString& text, const std::vector<FileType>& types,
                           const std::function<QByteArray(const QString&)>& bytesFor) {
        connect(addCommand(menu, name, text), &QAction::triggered, this, [=, this] {
            files_.askForName(tr("Save the marks"), types, grades_.exercise.name + "-marks",
                              [=, this](const QString& path) {
                                  try {
                                      saveBytes(path, bytesFor(path));
                                      showStatus(tr("Saved %1").arg(path));
                                  } catch (const Error& error) {
                                      showStatus(toQString(error.message()), "bad");
                                  }
                              });
        });
    };
    offer("grade-csv", tr("As a &table…"), {{"CSV", {"csv"}}},
          [this](const QString&) { return grades_.csv(); });
    offer("grade-json", tr("As &JSON…"), {{"JSON", {"json"}}},
          [this](const QString&) { return grades_.json(); });
    offer("grade-leaderboard", tr("The &leaderboard…"),
          {{"PNG", {"png"}}, {"SVG", {"svg"}}, {"PDF", {"pdf"}}},
          [this](const QString& path) { return exportChart(*chart_->chart(), chartFormatOf(path)); });
    button->setMenu(menu);
    button->setAutoDefault(false);
    return button;
}

void GradingDialog::choose(const Exercise& exercise) {
    const QString key = exercise.isShipped() ? exercise.name : exercise.path;
    if (exercise_->findData(key) < 0) {
        exercise_->addItem(exercise.shownWords().title, key);
    }
    exercise_->setCurrentIndex(exercise_->findData(key));
}

void GradingDialog::askForExercise() {
    auto* chooser =
        new QFileDialog(this, tr("Open an exercise"), typedFolder(folder_), tr("Exercises (*.json *.JSON)"));
    chooser->setAttribute(Qt::WA_DeleteOnClose);
    chooser->setFileMode(QFileDialog::ExistingFile);
    connect(chooser, &QFileDialog::fileSelected, this, [this](const QString& path) {
        try {
            choose(findExercise(path));
        } catch (const Error& error) {
            showStatus(toQString(error.message()), "bad");
        }
    });
    chooser->open();
}

void GradingDialog::start() {
    showGrades({});
    bar_->setRange(0, 0);
    showStatus(tr("Marking…"));
    const auto work = [this, name = exercise_->currentData().toString(),
                       folder = toNativePath(typedFolder(folder_))](const Progress& progress) {
        const Exercise exercise = findExercise(name);
        const SubmittedFiles files = findSubmissions({folder});
        return gradeSubmissions(exercise, files, device_, timeLimit_, progress, [&](const Grades& soFar) {
            const auto show = [this, soFar, all = static_cast<int>(files.kernels.size())] {
                bar_->setRange(0, all);
                bar_->setValue(static_cast<int>(soFar.submissions.size()));
                showGrades(soFar);
            };
            QMetaObject::invokeMethod(this, show, Qt::QueuedConnection);
        });
    };
    marker_.post(backgroundTask(this, makeShare(), work, std::bind_front(&GradingDialog::end, this)));
    running_ = true;
    table_->setFocus(); // not Cancel, which a second press of Enter would hit
    updateControls();
}

void GradingDialog::showGrades(const Grades& grades) {
    grades_ = grades;
    if (grades.submissions.empty()) {
        table_->clear();
    }
    for (const auto& [file, mark, place, isTied] :
         std::span(grades.submissions).subspan(table_->topLevelItemCount())) {
        auto* row = new QTreeWidgetItem(table_, {toQString(file.name), toQString(verdictTitle(mark.verdict)),
                                                 QString("%1/%2").arg(mark.goalsMet()).arg(mark.goalCount()),
                                                 mark.time ? Words::duration(mark.time->median) : QString(),
                                                 gradeReason(mark, device_.type)});
        row->setForeground(1, mark.time ? goodColour(palette()) : badColour(palette()));
        for (const int column : {0, 4}) {
            row->setToolTip(column, Qt::convertFromPlainText(row->text(column), Qt::WhiteSpaceNormal));
        }
    }
    chart_->setChart(std::make_shared<LeaderboardChart>(grades.leaderboard()));
}

void GradingDialog::end(const Outcome<Grades>& outcome) {
    running_ = false;
    bar_->setMaximum(std::max(bar_->maximum(), 1));
    if (const Error* error = std::get_if<Error>(&outcome)) {
        showStatus(toQString(error->message()), "bad");
    } else {
        showStatus(tr("Correct: %1 of %2.").arg(grades_.correct()).arg(grades_.submissions.size()));
    }
    for (const std::string& path : grades_.skipped) {
        const QString name = QDir(typedFolder(folder_)).relativeFilePath(toQString(path));
        (new QTreeWidgetItem(table_, {name, tr("Skipped"), {}, {}, tr("It is not a .cl or .cu file.")}))
            ->setForeground(1, quietText(palette()));
    }
    updateControls();
}

void GradingDialog::showStatus(const QString& text, const QString& tone) {
    status_->setText(text);
    setTone(status_, tone);
}

void GradingDialog::updateControls() {
    form_->setEnabled(!running_);
    start_->setEnabled(!running_ && !folder_->text().isEmpty());
    save_->setEnabled(!running_ && !grades_.submissions.empty());
    close_->setText(running_ ? tr("&Cancel") : tr("&Close"));
}

} // namespace gridlens
