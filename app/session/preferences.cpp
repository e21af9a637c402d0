#include "app/session/preferences.hpp"

#include "app/common/qt_text.hpp"
#include "gpu/base/error.hpp"
#include "gpu/operations/step_text.hpp"

#include <QFileInfo>
#include <QSettings>

namespace gridlens {
namespace {

constexpr int formatVersion = 1;
constexpr int mostRecentFiles = 10;

QSettings settingsFile() {
    return {QSettings::IniFormat, QSettings::UserScope, "gridlens", "gridlens"};
}

template <typename Parsed>
Parsed parsedOr(Parsed (*parse)(std::string_view), const QVariant& stored, const Parsed& fallback) {
    try {
        // Typed without quotes, a value with commas in it reads as a list.
        return parse(stored.toStringList().join(',').toStdString());
    } catch (const Error&) {
        return fallback;
    }
}

} // namespace

QString Preferences::folder() {
    return QFileInfo(settingsFile().fileName()).path();
}

bool Preferences::areStored() {
    return QFileInfo::exists(settingsFile().fileName());
}

bool Preferences::areOfNewerRelease() {
    return settingsFile().value("format").toDouble() > formatVersion;
}

Preferences Preferences::load() {
    if (areOfNewerRelease()) {
        return {};
    }
    const QSettings file = settingsFile();
    Preferences loaded;
    loaded.step = parsedOr(parseStep, file.value("step"), loaded.step);
    loaded.transfer = parsedOr(parseTransferMode, file.value("transfer"), loaded.transfer);
    loaded.device = file.value("device").toString();
    if (const double seconds = file.value("time-limit").toDouble(); seconds >= 0.1 && seconds <= 86'400) {
        loaded.timeLimit = seconds;
    }
    loaded.host = {
        file.value("host").toString().toStdString(), file.value("launcher").toString().toStdString(),
        60 * std::clamp(file.value("idle-minutes", HostAddress::usualIdleSeconds / 60).toInt(), 1, 24 * 60)};
    loaded.theme = file.value("theme", loaded.theme).toString();
    loaded.language = file.value("language", loaded.language).toString();
    loaded.view = file.value("view", loaded.view).toString();
    loaded.recentFiles = file.value("recent").toStringList().mid(0, mostRecentFiles);
    loaded.recentFiles.removeAll(QString());
    loaded.geometry = file.value("geometry").toByteArray();
    return loaded;
}

void Preferences::store() const {
    if (areOfNewerRelease()) {
        return;
    }
    QSettings file = settingsFile();
    file.setValue("format", formatVersion);
    file.setValue("step", toQString(stepText(step)));
    file.setValue("transfer", toQString(transferModeName(transfer)));
    file.setValue("device", device);
    file.setValue("time-limit", timeLimit);
    file.setValue("host", toQString(host.host));
    file.setValue("launcher", toQString(host.launcher));
    file.setValue("idle-minutes", host.idleSeconds / 60);
    file.setValue("theme", theme);
    file.setValue("language", language);
    file.setValue("view", view);
    file.setValue("recent", recentFiles);
    file.setValue("geometry", geometry);
}

void Preferences::addRecentFile(const QString& path) {
    recentFiles.removeAll(path);
    recentFiles.prepend(path);
    recentFiles = recentFiles.mid(0, mostRecentFiles);
}

} // namespace gridlens
