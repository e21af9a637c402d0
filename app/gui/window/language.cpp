#include "app/gui/window/language.hpp"

#include <QCoreApplication>
#include <QLibraryInfo>
#include <QLocale>
#include <QTranslator>

namespace gridlens {
namespace {

bool systemAsksForChinese() {
    for (const QString& name : QLocale::system().uiLanguages()) {
        const QLocale locale(name);
        if (locale.language() == QLocale::English || locale.script() == QLocale::SimplifiedHanScript) {
            return locale.language() == QLocale::Chinese;
        }
    }
    return false;
}

} // namespace

void applyLanguage(const QString& name) {
    qDeleteAll(QCoreApplication::instance()->findChildren<QTranslator*>());
    if (name == "en" || (name != "zh_CN" && !systemAsksForChinese())) {
        return;
    }
    for (const QString& file : {QLibraryInfo::path(QLibraryInfo::TranslationsPath) + "/qtbase_zh_CN.qm",
                                QString(":/translations/gridlens_zh_CN.qm")}) {
        auto* translator = new QTranslator(QCoreApplication::instance());
        if (translator->load(file)) {
            QCoreApplication::installTranslator(translator);
        }
    }
}

} // namespace gridlens
