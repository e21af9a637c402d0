#pragma once

#include "app/io/images/image_file.hpp"

#include <QObject>

namespace gridlens {

struct ChartActions;
class ChartsPanel;
class FileCommands;
class NoticeBar;
struct ResultSet;
class Session;

/// Opens result files, and saves or copies charts and their data. Errors appear in `notice`.
class ResultCommands : public QObject {
    Q_OBJECT

public:
    ResultCommands(Session& session, const ChartActions& actions, ChartsPanel& panel, FileCommands& files,
                   NoticeBar* notice);

Q_SIGNALS:
    void announced(const QString& text);

private:
    void askToOpen();
    void take(const std::vector<ResultSet>& files, QStringList problems);
    /// Asks for a file name, and then calls `write` with the path in the background.
    void askToSave(const QString& title, const std::vector<FileType>& types, const QString& stem,
                   const std::function<void(const QString&)>& write);
    /// Whether `results` holds anything to export. Tells the user if not.
    bool hasData(const ResultSet& results);
    QString pageName() const;
    void saveChart();
    void copyChart();
    void saveCsv();
    void saveTrace();
    void saveResults();
    void copyCommand();

    Session& session_;
    ChartsPanel& panel_;
    FileCommands& files_;
    NoticeBar* notice_;
};

} // namespace gridlens
