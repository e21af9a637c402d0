#include "app/gui/measure/result_commands.hpp"

#include "app/charts/chart_export.hpp"
#include "app/common/qt_text.hpp"
#include "app/gui/measure/chart_actions.hpp"
#include "app/gui/window/chart_page.hpp"
#include "app/gui/window/charts_panel.hpp"
#include "app/gui/window/file_commands.hpp"
#include "app/io/results/result_csv.hpp"
#include "app/io/results/result_file.hpp"
#include "app/io/results/result_trace.hpp"
#include "app/io/save_bytes.hpp"
#include "app/session/session.hpp"
#include "app/widgets/charts/chart_view.hpp"

#include <QClipboard>
#include <QFileDialog>
#include <QGuiApplication>

namespace gridlens {

ResultCommands::ResultCommands(Session& session, const ChartActions& actions, ChartsPanel& panel,
                               FileCommands& files, NoticeBar* notice)
    : session_(session), panel_(panel), files_(files), notice_(notice) {
    connect(actions.openResults, &QAction::triggered, this, &ResultCommands::askToOpen);
    connect(actions.showRecorded, &QAction::triggered, this,
            [this] { session_.files().openResults({":/results/h100.json"}); });
    connect(actions.saveChart, &QAction::triggered, this, &ResultCommands::saveChart);
    connect(actions.copyChart, &QAction::triggered, this, &ResultCommands::copyChart);
    connect(actions.saveCsv, &QAction::triggered, this, &ResultCommands::saveCsv);
    connect(actions.saveTrace, &QAction::triggered, this, &ResultCommands::saveTrace);
    connect(actions.saveResults, &QAction::triggered, this, &ResultCommands::saveResults);
    connect(actions.copyCommand, &QAction::triggered, this, &ResultCommands::copyCommand);
    connect(&session.files(), &FileJobs::resultsOpened, this, &ResultCommands::take);
    connect(&panel, &ChartsPanel::pageChanged, this,
            [this, save = actions.saveChart, copy = actions.copyChart] {
                save->setEnabled(panel_.page().view() != nullptr);
                copy->setEnabled(save->isEnabled());
            });
}

void ResultCommands::askToOpen() {
    QFileDialog* dialog = files_.makeDialog(tr("Open result files"));
    dialog->setFileMode(QFileDialog::ExistingFiles);
    dialog->setNameFilters({tr("Result files (*.json *.JSON)"), tr("All files (*)")});
    connect(dialog, &QFileDialog::filesSelected, &session_.files(), &FileJobs::openResults);
    dialog->open();
}

void ResultCommands::take(const std::vector<ResultSet>& files, QStringList problems) {
    ResultSet all;
    for (const ResultSet& results : files) {
        all.append(results);
    }
    std::size_t added = 0;
    try {
        if (!files.empty()) {
            session_.history().import(all);
            panel_.turnTo(files.front());
            added = files.size();
        }
    } catch (const Error& error) {
        problems << toQString(error.message());
    }
    if (problems.isEmpty()) {
        notice_->hide();
    } else if (problems.size() == 1) {
        notice_->present(NoticeBar::Kind::Error, problems.front());
    } else {
        notice_->present(NoticeBar::Kind::Error, tr("%1 result files were not added:").arg(problems.size()),
                         problems.join('\n'));
    }
    if (added > 0) {
        Q_EMIT announced(added == 1 ? tr("Added the results of one file")
                                    : tr("Added the results of %1 files").arg(added));
    }
}

void ResultCommands::askToSave(const QString& title, const std::vector<FileType>& types, const QString& stem,
                               const std::function<void(const QString&)>& write) {
    files_.askForName(title, types, "gridlens-" + stem, [this, write](const QString& path) {
        notice_->hide();
        session_.files().write(path, [write, path] { write(path); });
    });
}

bool ResultCommands::hasData(const ResultSet& results) {
    if (results.empty()) {
        notice_->present(NoticeBar::Kind::Note, tr("There is nothing to export here yet."));
    }
    return !results.empty();
}

QString ResultCommands::pageName() const {
    return panel_.page().objectName().section('-', 0, 0);
}

void ResultCommands::saveChart() {
    const ChartPage& page = panel_.page();
    if (hasData(page.shown())) {
        askToSave(tr("Save the chart"), {{"PNG", {"png"}}, {"SVG", {"svg"}}, {"PDF", {"pdf"}}}, pageName(),
                  [chart = page.chart(),
                   options = ExportOptions{.zoom = page.view()->zoom()}](const QString& path) {
                      saveBytes(path, exportChart(*chart, chartFormatOf(path), options));
                  });
    }
}

void ResultCommands::copyChart() {
    const ChartPage& page = panel_.page();
    if (hasData(page.shown())) {
        QGuiApplication::clipboard()->setImage(chartImage(*page.chart(), {.zoom = page.view()->zoom()}));
        Q_EMIT announced(tr("Copied the chart"));
    }
}

void ResultCommands::saveCsv() {
    if (const ResultSet results = panel_.page().shown(); hasData(results)) {
        askToSave(tr("Save the chart's data"), {{"CSV", {"csv"}}}, pageName(),
                  [results](const QString& path) { saveBytes(path, resultsCsv(results)); });
    }
}

void ResultCommands::saveTrace() {
    std::vector<RunResult> runs = panel_.page().shown().runs;
    std::erase_if(runs, [](const RunResult& run) { return run.commands.empty(); });
    if (runs.empty()) {
        notice_->present(NoticeBar::Kind::Note,
                         tr("This chart has no commands. Compare and Timeline have those of their runs."));
        return;
    }
    askToSave(tr("Save a trace"), {{tr("Trace"), {"json"}}}, "trace",
              [runs](const QString& path) { saveBytes(path, resultsTrace(runs)); });
}

void ResultCommands::saveResults() {
    if (const ResultSet results = session_.history().everything(); hasData(results)) {
        askToSave(tr("Save all results"), {{tr("Result file"), {"json"}}}, "results",
                  [results](const QString& path) { writeResultFile(path, results); });
    }
}

void ResultCommands::copyCommand() {
    const std::string command = panel_.page().command();
    if (command.empty()) {
        notice_->present(
            NoticeBar::Kind::Note,
            tr("There is a command for a sweep, and for a run on a device. Show or select one first."));
        return;
    }
    QGuiApplication::clipboard()->setText(toQString(command));
    const UserKernels& kernels = session_.kernels();
    if (std::ranges::any_of(session_.steps(), [&](const Step& step) {
            const std::string* inFile = kernels.fileTextOf(step);
            return holdsUserKernel({step}) && (inFile == nullptr || *inFile != kernels.runningTextOf(step));
        })) {
        notice_->present(
            NoticeBar::Kind::Note,
            tr("A command reads a kernel from its file. Save yours, and copy the command of the next run."));
    }
    Q_EMIT announced(tr("Copied: %1").arg(toQString(command)));
}

} // namespace gridlens
