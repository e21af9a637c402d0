// The translation file, and the window in Chinese.
#include "app/common/image_name.hpp"
#include "app/gui/window/language.hpp"
#include "app/widgets/charts/chart_view.hpp"
#include "tests/gui/window_driver.hpp"
#include "tests/support/suite.hpp"

#include <QAbstractButton>
#include <QActionGroup>
#include <QComboBox>
#include <QLabel>
#include <QMenuBar>
#include <QPointer>
#include <QProcess>
#include <QRegularExpression>
#include <QXmlStreamReader>

#include <iostream>

using namespace gridlens;
using namespace gridlens::check;

namespace {

constexpr const char* smallSample = "sample:noise:61x43";
constexpr const char* sayFileMenu = "--say-file-menu";

struct Entry {
    QString context;
    QString source;
    QString comment;
    QString translation;
    bool finished = false;
};

std::vector<Entry> readEntries() {
    QFile file(RESOURCES_FOLDER "/translations/gridlens_zh_CN.ts");
    QXmlStreamReader xml(file.open(QIODevice::ReadOnly) ? file.readAll() : QByteArray());
    std::vector<Entry> entries;
    QString context;
    while (!xml.atEnd()) {
        const QString element = xml.readNext() == QXmlStreamReader::StartElement ? xml.name().toString() : "";
        if (element == "name") {
            context = xml.readElementText();
        } else if (element == "source") {
            entries.push_back({context, xml.readElementText()});
        } else if (element == "comment") {
            entries.back().comment = xml.readElementText();
        } else if (element == "translation") {
            entries.back().finished = !xml.attributes().hasAttribute("type");
            entries.back().translation =
                xml.readElementText(QXmlStreamReader::IncludeChildElements).trimmed();
        }
    }
    return xml.hasError() ? std::vector<Entry>() : entries;
}

/// What a translation must keep: placeholders, tags, the mnemonic, a menu's key, and file patterns.
QStringList fixedParts(const QString& text) {
    static const QRegularExpression part(R"(%L?[1-9n]|</?\w+[^>]*>|&\w(?!\w+;)|\t.*|\(\*[^)]*\))");
    QStringList parts;
    for (const QRegularExpressionMatch& match : part.globalMatch(text)) {
        parts << match.captured().toLower();
    }
    parts.sort();
    return parts;
}

void addWidgetTexts(const QWidget* widget, QStringList& texts) {
    texts << widget->toolTip() << widget->accessibleName();
    if (const auto* label = qobject_cast<const QLabel*>(widget)) {
        texts << label->text();
    } else if (const auto* button = qobject_cast<const QAbstractButton*>(widget)) {
        texts << button->text();
    } else if (const auto* box = qobject_cast<const QComboBox*>(widget)) {
        for (int i = 0; i < box->count(); ++i) {
            texts << box->itemText(i);
        }
    } else if (const auto* view = qobject_cast<const ChartView*>(widget)) {
        for (const Scene::Mark& mark : view->scene().marks) {
            if (const auto* drawn = std::get_if<Scene::Label>(&mark)) {
                texts << drawn->text;
            }
        }
    }
}

QStringList textsOf(const QWidget& window) {
    QStringList texts;
    for (const QWidget* widget : window.findChildren<QWidget*>()) {
        addWidgetTexts(widget, texts);
    }
    for (const QAction* action : window.findChildren<QAction*>()) {
        texts << action->text();
    }
    return texts;
}

/// The window's texts that have a translation, and show in English.
QStringList leftInEnglish(const QWidget& window, const std::vector<Entry>& entries) {
    // These are also the names of an operation and of a parameter, which stay.
    const QStringList names{"copy", "kernel"};
    const QStringList texts = textsOf(window);
    QStringList left;
    for (const Entry& entry : entries) {
        if (entry.translation != entry.source && texts.contains(entry.source) &&
            !names.contains(entry.source)) {
            left << entry.source;
        }
    }
    return left;
}

QString firstMenu(WindowDriver& ui) {
    return ui.window().menuBar()->actions().at(0)->text();
}

bool switchTo(WindowDriver& ui, const QString& language) {
    const QPointer<QAction> action = ui.find<QAction>("language-" + language);
    action->trigger();
    return WindowDriver::waitFor([&] { return action.isNull(); }) && ui.settle();
}

} // namespace

class LanguageTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void initTestCase() { QVERIFY(entries_.size() > 800); }
    void cleanup() { applyLanguage("en"); }

    void everyTextIsTranslatedAndKeepsItsFixedParts() {
        for (const Entry& entry : entries_) {
            QVERIFY2(entry.finished && !entry.translation.isEmpty(), qPrintable(entry.source));
            QVERIFY2(fixedParts(entry.translation) == fixedParts(entry.source), qPrintable(entry.source));
        }
    }

    void theProgramHoldsEveryTranslation() {
        applyLanguage("zh_CN");
        for (const Entry& entry : entries_) {
            const QString found = QCoreApplication::translate(
                qUtf8Printable(entry.context), qUtf8Printable(entry.source), qUtf8Printable(entry.comment));
            QCOMPARE(found.trimmed(), entry.translation);
        }
        QCOMPARE(shortImageName("the input of step 12"), "第 12 步的输入");
        QCOMPARE(shortImageName("my photos/step 12"), "step 12");
    }

    void followsTheSystem_data() {
        QTest::addColumn<QString>("variable");
        QTest::addColumn<bool>("chinese");
        for (const char* variable :
             {"LANG=zh_CN.UTF-8", "LANG=zh_SG.UTF-8", "LC_MESSAGES=zh_CN.UTF-8", "LANGUAGE=de:zh_CN:en"}) {
            QTest::newRow(variable) << variable << true;
        }
        for (const char* variable : {"LANG=zh_TW.UTF-8", "LANG=zh_HK.UTF-8", "LANG=en_US.UTF-8",
                                     "LANG=de_DE.UTF-8", "LANG=C", "LANGUAGE=en:zh_CN"}) {
            QTest::newRow(variable) << variable << false;
        }
    }

    // Qt reads the system's language once, so each takes a process.
    void followsTheSystem() {
        QFETCH(QString, variable);
        QFETCH(bool, chinese);
        QProcess child;
        child.start("env", {"-u", "LANGUAGE", "-u", "LC_ALL", "-u", "LC_MESSAGES", "LANG=C.UTF-8", variable,
                            QCoreApplication::applicationFilePath(), sayFileMenu});
        QVERIFY(child.waitForFinished(120'000));
        QCOMPARE(QString::fromUtf8(child.readAllStandardOutput()), chinese ? "文件(&F)" : "&File");
    }

    void theSwitchGoesBothWaysAndIsRemembered() {
        const Home home;
        {
            WindowDriver ui(smallSample);
            ui.session().editor().add({"linear"});
            QVERIFY(ui.settle());
            QCOMPARE(firstMenu(ui), "&File");
            const Pipeline steps = ui.session().editor().pipeline();

            QVERIFY(switchTo(ui, "zh_CN"));
            QCOMPARE(firstMenu(ui), "文件(&F)");
            QCOMPARE(ui.text("summary"), "每个像素周围方形窗口的均值。");
            QCOMPARE(ui.find<QAbstractButton>("side-by-side-button")->text(), "并排");
            QCOMPARE(ui.find<QAbstractButton>("export-button")->text(), "导出");
            QVERIFY(ui.session().editor().pipeline() == steps);

            QVERIFY(switchTo(ui, "en"));
            QCOMPARE(textsOf(ui.window()).filter(QRegularExpression("\\p{Han}")),
                     QStringList(ui.find<QAction>("language-zh_CN")->text()));

            QVERIFY(switchTo(ui, "zh_CN"));
            ui.session().editor().undo();
            QVERIFY(ui.window().close());
        }
        applyLanguage("en");
        WindowDriver ui(smallSample);
        QCOMPARE(firstMenu(ui), "文件(&F)");
        QVERIFY(ui.find<QAction>("language-zh_CN")->isChecked());
    }

    void noPageKeepsEnglishOrCutsChinese() {
        const Home home;
        WindowDriver ui(smallSample);
        ui.find<QAction>("show-recorded")->trigger();
        QVERIFY(ui.settle());
        QVERIFY(leftInEnglish(ui.window(), entries_).size() > 100);
        QVERIFY(switchTo(ui, "zh_CN"));
        for (QAction* tab : ui.find<QAction>("compare-tab")->actionGroup()->actions()) {
            tab->trigger();
            QVERIFY(ui.settle());
            QCOMPARE(leftInEnglish(ui.window(), entries_).join('|'), "");
            QCOMPARE(ui.clippedLabels().join('|'), "");
        }
    }

    void resultFilesStayEnglish() {
        const Home home;
        WindowDriver ui(smallSample);
        QVERIFY(switchTo(ui, "zh_CN"));
        // Separate round trips bring a notice, which the window shows in Chinese.
        ui.session().editor().add({"linear"});
        ui.find<QAction>("step-round-trips")->trigger();
        QVERIFY(ui.settle());
        CHECK_CONTAINS(textsOf(ui.window()).join('\n'), "每个步骤各往返一次");
        ui.find<QAction>("save-results")->trigger();
        ui.answerDialog(home.filePath("r.json"));
        QVERIFY(ui.settle());
        QFile file(home.filePath("r.json"));
        QVERIFY(file.open(QIODevice::ReadOnly));
        const QString json = QString::fromUtf8(file.readAll());
        CHECK_CONTAINS(json, "Each step had its own round trip");
        QVERIFY(!json.contains(QRegularExpression("\\p{Han}")));
    }

private:
    std::vector<Entry> entries_ = readEntries();
};

const bool saysFileMenu = addSuite(sayFileMenu, [](int argc, char** argv) {
    const QCoreApplication application(argc, argv);
    applyLanguage("system");
    std::cout << QCoreApplication::translate("Actions", "&File").toStdString();
    return 0;
});

GRIDLENS_SUITE(LanguageTest, QApplication)

#include "language_test.moc"
