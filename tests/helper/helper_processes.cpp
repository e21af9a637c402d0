#include "tests/helper/helper_processes.hpp"

#include <QDir>
#include <QFile>

namespace gridlens::check {
namespace {

/// The state's letter and the parent of a process; 'X' for one that has gone.
std::pair<char, qint64> stateOf(const QString& process) {
    QFile file("/proc/" + process + "/stat");
    const QByteArray line = file.open(QFile::ReadOnly) ? file.readAll() : QByteArray();
    const QByteArrayList fields = line.mid(line.lastIndexOf(')') + 2).split(' ');
    return fields.size() > 1 ? std::pair(fields[0].at(0), fields[1].toLongLong()) : std::pair('X', qint64());
}

} // namespace

bool hasEnded(const QString& process) {
    const char state = stateOf(process).first;
    return state == 'X' || state == 'Z';
}

QStringList helpersOf(qint64 parent) {
    QStringList found = QDir("/proc").entryList({"[0-9]*"}, QDir::Dirs);
    found.removeIf([&](const QString& process) {
        return stateOf(process).second != parent ||
               !QFile::symLinkTarget("/proc/" + process + "/exe").endsWith("gridlens-runner");
    });
    return found;
}

} // namespace gridlens::check
