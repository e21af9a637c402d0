#include "app/gui/filter/batch_dialog.hpp"

#include "app/batch/batch_words.hpp"
#include "app/charts/words.hpp"
#include "app/common/qt_text.hpp"
#include "app/io/images/image_file.hpp"
#include "app/io/native_path.hpp"
#include "app/widgets/colours.hpp"
#include "app/widgets/controls.hpp"
#include "app/widgets/forms/folder_field.hpp"
#include "gpu/operations/step_text.hpp"

#include <QBoxLayout>
#include <QCheckBox>
#include <QFormLayout>
#include <QKeyEvent>
#include <QLineEdit>
#include <QListWidget>
#include <QProgressBar>
#include <QPushButton>
#include <QSettings>
#include <QTextDocument>

namespace gridlens {
namespace {

template <typename Widget>
Widget* batchControl(const char* name, Widget* widget) {
    widget->setObjectName(QString("batch-") + name);
    return widget;
}

QSettings lastBatchFolders() {
    return {QSettings::IniFormat, QSettings::UserScope, "gridlens", "batch"};
}

} // namespace

BatchDialog::BatchDialog(std::vector<Step> steps, std::vector<DeviceInfo> devices, int chosenDevice,
                         TransferMode transfer, QWidget* parent)
    : QDialog(parent), steps_(std::move(steps)), devices_(std::move(devices)), chosenDevice_(chosenDevice),
      transfer_(transfer), input_(batchControl("input", new QLineEdit)),
      output_(batchControl("output", new QLineEdit)), format_(batchControl("format", new ComboBox)),
      device_(batchControl("device", new ComboBox)), metadata_(batchControl("metadata", new ComboBox)),
      lossy_(batchControl("lossy", new QCheckBox(tr("Accept the &loss of slices or values")))),
      overwrite_(batchControl("overwrite", new QCheckBox(tr("O&verwrite outputs that exist")))),
      form_(makeForm()), bar_(batchControl("progress", new QProgressBar)),
      status_(batchControl(
          "status",
          makeLabel(tr("Outputs that are up to date are skipped, so a cancelled batch resumes."), "quiet"))),
      lines_(batchControl("lines", new QListWidget)),
      start_(batchControl("start", new QPushButton(tr("&Start")))),
      cancel_(batchControl("cancel", new QPushButton)) {
    setObjectName("batch-dialog");
    setWindowTitle(tr("Filter a Folder"));
    bar_->setTextVisible(false);
    bar_->setValue(0);
    status_->setWordWrap(true);
    lines_->setWordWrap(true);
    lines_->setTextElideMode(Qt::ElideNone);
    lines_->setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    lines_->setSelectionMode(QAbstractItemView::NoSelection);
    lines_->setSpacing(2);
    start_->setDefault(true);

    auto* buttons = new QHBoxLayout;
    buttons->addStretch();
    buttons->addWidget(cancel_);
    buttons->addWidget(start_);
    auto* heading = makeLabel(tr("&Failures and notes"), "quiet");
    heading->setBuddy(lines_);
    auto* layout = new QVBoxLayout(this);
    layout->setContentsMargins(18, 16, 18, 16);
    layout->setSpacing(10);
    for (QWidget* part : std::initializer_list<QWidget*>{form_, bar_, status_, heading}) {
        layout->addWidget(part);
    }
    layout->addWidget(lines_, 1);
    layout->addLayout(buttons);
    resize(640, 580);

    connect(start_, &QPushButton::clicked, this, &BatchDialog::start);
    connect(cancel_, &QPushButton::clicked, this, [this] { job_.isRunning() ? cancel() : reject(); });
    connect(&job_, &BatchJob::advanced, this, &BatchDialog::showProgress);
    connect(&job_, &BatchJob::fileFailed, this,
            [this](const FailedFile& file) { addLine(file.cause, true); });
    connect(&job_, &BatchJob::finished, this, &BatchDialog::showResult);
    connect(&job_, &BatchJob::refused, this, [this](const QString& why) { endRun(why, "bad"); });
    updateControls();
}

QWidget* BatchDialog::makeForm() {
    QStringList texts;
    for (const Step& step : steps_) {
        texts << toQString(stepText(step));
    }
    auto* steps =
        batchControl("steps", makeLabel(texts.isEmpty() ? tr("None is switched on.") : texts.join("  →  ")));
    steps->setWordWrap(true);
    steps->setProperty("role", "strong");
    steps->setSizePolicy(QSizePolicy::Ignored,
                         QSizePolicy::Preferred); // a long path must not widen the dialog
    steps->setToolTip(Qt::convertFromPlainText(texts.join('\n')));

    format_->addItem(tr("As each input"), QString());
    for (const FileType& type : fileTypes()) {
        if (type.writable) {
            format_->addItem(QString("%1 (.%2)").arg(type.name, type.endings.front()), type.endings.front());
        }
    }
    metadata_->addItems({tr("All but the location"), tr("All"), tr("None")}); // in the order of Metadata
    if (chosenDevice_ >= 0 && chosenDevice_ < std::ssize(devices_)) {
        device_->addItem(Words::deviceAmong(devices_[chosenDevice_], devices_), false);
    }
    if (devices_.size() > 1) {
        device_->addItem(tr("All %1 devices").arg(devices_.size()), true);
    }
    device_->setSizeAdjustPolicy(QComboBox::AdjustToMinimumContentsLengthWithIcon);

    auto* form = new QWidget;
    auto* rows = new QFormLayout(form);
    rows->setContentsMargins(0, 0, 0, 6);
    rows->setHorizontalSpacing(14);
    rows->setVerticalSpacing(8);
    const auto addFolder = [&](const QString& label, QLineEdit* field, const QString& name,
                               const QString& title) {
        auto* buddy = makeLabel(label);
        buddy->setBuddy(field);
        field->setText(lastBatchFolders().value(name).toString());
        connect(field, &QLineEdit::textChanged, this, &BatchDialog::updateControls);
        rows->addRow(buddy, makeFolderRow(field, title, input_));
    };
    rows->addRow(tr("Steps"), steps);
    addFolder(tr("&Input folder"), input_, "input", tr("Choose the Folder to Filter"));
    addFolder(tr("&Output folder"), output_, "output", tr("Choose a Folder for the Results"));
    rows->addRow(tr("Save &as"), format_);
    rows->addRow(tr("&Metadata"), metadata_);
    rows->addRow(tr("&Device"), device_);
    rows->addRow(QString(), lossy_);
    rows->addRow(QString(), overwrite_);
    output_->setPlaceholderText(tr("It is made if it does not exist"));
    return form;
}

void BatchDialog::start() {
    QSettings stored = lastBatchFolders();
    stored.setValue("input", input_->text());
    stored.setValue("output", output_->text());
    lines_->clear();
    bar_->setRange(0, 0);
    status_->setText(tr("Reading the folder…"));
    setTone(status_, {});
    job_.start({.inputFolder = toNativePath(typedFolder(input_)),
                .outputFolder = toNativePath(typedFolder(output_)),
                .steps = steps_,
                .devices = device_->currentData().toBool() ? usableDevices(devices_)
                                                           : std::vector{devices_[chosenDevice_]},
                .options = {.transfer = transfer_, .timeLimit = timeLimit_},
                .format = format_->currentData().toString().toStdString(),
                .saving = {.metadata = static_cast<Metadata>(metadata_->currentIndex()),
                           .onLoss = lossy_->isChecked() ? OnLoss::Allow : OnLoss::Refuse},
                .overwrite = overwrite_->isChecked()});
    lines_->setFocus(); // not Cancel, which a second press of Enter would hit
    updateControls();
}

void BatchDialog::cancel() {
    cancelling_ = true;
    job_.cancel();
    status_->setText(tr("Cancelling…"));
    updateControls();
}

void BatchDialog::keyPressEvent(QKeyEvent* event) {
    if (job_.isRunning() && event->matches(QKeySequence::Cancel)) {
        cancel(); // the dialog stays open, to say how far the batch got
    } else {
        QDialog::keyPressEvent(event);
    }
}

void BatchDialog::done(int code) {
    if (job_.isRunning()) {
        closing_ = true;
        cancel();
    } else {
        QDialog::done(code);
    }
}

void BatchDialog::showProgress(const BatchCounts& counts) {
    bar_->setRange(0, static_cast<int>(counts.total));
    bar_->setValue(static_cast<int>(counts.done()));
    if (!cancelling_) {
        status_->setText(toQString(batchProgressText(counts)));
    }
}

void BatchDialog::showResult(const BatchResult& result) {
    for (const Message& note : batchNotes(result)) {
        addLine(note, false);
    }
    const bool failed = result.counts.failed > 0 || result.stoppedBy;
    const QString unlessFailed = result.succeeded() ? "good" : "";
    endRun(toQString(batchSummary(result)), failed ? "bad" : unlessFailed);
}

void BatchDialog::addLine(const Message& text, bool isFailure) {
    auto* item = new QListWidgetItem(toQString(text), lines_);
    if (isFailure) {
        item->setForeground(badColour(palette()));
    }
}

void BatchDialog::endRun(const QString& summary, const QString& tone) {
    if (bar_->maximum() == 0) {
        bar_->setRange(0, 1);
        bar_->setValue(0);
    }
    status_->setText(summary);
    setTone(status_, tone);
    cancelling_ = false;
    updateControls();
    if (std::exchange(closing_, false)) {
        reject();
    }
}

void BatchDialog::updateControls() {
    const bool running = job_.isRunning();
    form_->setEnabled(!running);
    start_->setEnabled(!running && !steps_.empty() && device_->count() > 0 && !input_->text().isEmpty() &&
                       !output_->text().isEmpty());
    cancel_->setText(running ? tr("&Cancel") : tr("&Close"));
    cancel_->setEnabled(!cancelling_);
}

} // namespace gridlens
