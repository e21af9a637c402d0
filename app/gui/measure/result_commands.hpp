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

/// The ways in and out for charts and their data. What goes wrong appears in `notice`.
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
    /// `write` is given the path, in the background.
    void askToSave(const QString& title, const std::vector<FileType>& types, const QString& stem,
                   const std::function<void(const QString&)>& write);
    /// Says so if the page has nothing to export.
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
