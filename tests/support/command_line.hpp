#pragma once

#include "tests/support/engine_checks.hpp"

#include <QDir>
#include <QJsonArray>
#include <QJsonDocument>
#include <QJsonObject>
#include <QProcess>
#include <QRegularExpression>
#include <QTemporaryDir>

// For suites that define CLI_PATH.
namespace gridlens::check {

struct Finished {
    int status = -1; ///< -1 after a signal
    QString out;
    QString err;

    QJsonValue json() const {
        const QJsonDocument document = QJsonDocument::fromJson(out.toUtf8());
        return document.isArray() ? QJsonValue(document.array()) : QJsonValue(document.object());
    }
};

/// `path` is keys and indices with dots between.
inline QJsonValue at(QJsonValue value, const QString& path) {
    for (const QString& key : path.split('.')) {
        value = value.isArray() ? value.toArray().at(key.toInt()) : value.toObject().value(key);
    }
    return value;
}

/// A folder to run gridlens-cli in, with settings of its own and no display.
struct CommandLine : QTemporaryDir {
    Finished operator()(const QStringList& arguments, const QStringList& environment = {}) const {
        return runProgram(environment + QStringList{CLI_PATH} + arguments);
    }

    Finished operator()(const char* line, const QStringList& environment = {}) const {
        return (*this)(QString(line).split(' ', Qt::SkipEmptyParts), environment);
    }

    /// In the script, "$0" is gridlens-cli.
    Finished shell(const QString& script) const { return runProgram({"bash", "-c", script, CLI_PATH}); }

    /// Makes the file's folder too.
    void put(const QString& name, const QByteArray& bytes) const {
        QVERIFY(QDir().mkpath(QFileInfo(filePath(name)).path()));
        QFile file(filePath(name));
        QVERIFY(file.open(QIODevice::WriteOnly) && file.write(bytes) == bytes.size());
    }

    QByteArray bytesOf(const QString& name) const {
        QFile file(filePath(name));
        return file.open(QIODevice::ReadOnly) ? file.readAll() : QByteArray();
    }

private:
    Finished runProgram(const QStringList& words) const {
        QProcess process;
        process.setWorkingDirectory(path());
        process.start("env", QStringList{"-u", "DISPLAY", "-u", "QT_QPA_PLATFORM",
                                         "XDG_CONFIG_HOME=" + filePath("config")} +
                                 words);
        process.waitForFinished(-1);
        // A fast GPU says this of every small image.
        static const QRegularExpression timerNotice(".*timer's resolution.*\n");
        return {process.exitStatus() == QProcess::NormalExit ? process.exitCode() : -1,
                process.readAllStandardOutput(), QString(process.readAllStandardError()).remove(timerNotice)};
    }
};

} // namespace gridlens::check
