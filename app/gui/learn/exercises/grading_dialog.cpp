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
#include <QTableWidget>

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
            parts << GradingDialog::tr("Not met: %1. %2")
                         .arg(toQString(goalText(result.goal, device)), toQString(result.finding));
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
      table_(gradingControl("table", new QTableWidget)), chart_(gradingControl("chart", new ChartView)),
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
    table_->setColumnCount(5);
    table_->setHorizontalHeaderLabels({tr("File"), tr("Verdict"), tr("Goals"), tr("Time"), tr("Reason")});
    table_->setEditTriggers(QAbstractItemView::NoEditTriggers);
    table_->setSelectionBehavior(QAbstractItemView::SelectRows);
    table_->setTabKeyNavigation(false);
    table_->setShowGrid(false);
    table_->setAlternatingRowColors(true);
    table_->verticalHeader()->hide();
    table_->verticalHeader()->setSectionResizeMode(QHeaderView::ResizeToContents);
    QHeaderView* header = table_->horizontalHeader();
    header->setDefaultAlignment(Qt::AlignLeft);
    header->setHighlightSections(false);
    header->setStretchLastSection(true);
    int section = 0;
    for (const int letters : {36, 15, 8, 11}) {
        header->resizeSection(section++, letters * fontMetrics().horizontalAdvance('x'));
    }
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
        const Progress watched{progress.stop, [this](double share) {
                                   const auto show = [this, share] {
                                       bar_->setRange(0, 100);
                                       bar_->setValue(qRound(100 * share));
                                   };
                                   QMetaObject::invokeMethod(this, show, Qt::QueuedConnection);
                               }};
        return gradeSubmissions(exercise, files, device_, timeLimit_, watched, [&](const Grades& soFar) {
            const auto show = [this, soFar] { showGrades(soFar); };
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
    table_->setRowCount(static_cast<int>(grades.submissions.size()));
    for (int row = 0; row < table_->rowCount(); ++row) {
        const auto& [file, mark, place, isTied] = grades.submissions[row];
        showRow(row,
                {toQString(file.name), toQString(verdictTitle(mark.verdict)),
                 QString("%1/%2").arg(mark.goalsMet()).arg(mark.goalCount()),
                 mark.time ? Words::duration(mark.time->median) : QString(), gradeReason(mark, device_.type)},
                mark.time ? goodColour(palette()) : badColour(palette()));
    }
    chart_->setChart(std::make_shared<LeaderboardChart>(grades.leaderboard()));
}

void GradingDialog::showRow(int row, const QStringList& cells, const QColor& verdictColour) {
    for (int column = 0; column < cells.size(); ++column) {
        if (table_->item(row, column) == nullptr) {
            table_->setItem(row, column, new QTableWidgetItem);
        }
        table_->item(row, column)->setText(cells[column]);
    }
    table_->item(row, 0)->setToolTip(Qt::convertFromPlainText(cells.front(), Qt::WhiteSpaceNormal));
    table_->item(row, 1)->setForeground(verdictColour);
}

void GradingDialog::end(const Outcome<Grades>& outcome) {
    running_ = false;
    bar_->setRange(0, 100);
    if (const Error* error = std::get_if<Error>(&outcome)) {
        showStatus(toQString(error->message()), "bad");
    } else {
        bar_->setValue(100);
        showStatus(tr("Correct: %1 of %2.").arg(grades_.correct()).arg(grades_.submissions.size()));
    }
    for (const std::string& path : grades_.skipped) {
        const QString name = QDir(typedFolder(folder_)).relativeFilePath(toQString(path));
        table_->insertRow(table_->rowCount());
        showRow(table_->rowCount() - 1, {name, tr("Skipped"), {}, {}, tr("It is not a .cl or .cu file.")},
                quietText(palette()));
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
