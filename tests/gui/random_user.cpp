#include "tests/gui/random_user.hpp"

#include "app/io/images/image_file.hpp"
#include "app/widgets/charts/chart_view.hpp"
#include "app/widgets/editor/code_editor.hpp"
#include "gpu/operations/catalog.hpp"

#include <QClipboard>
#include <QComboBox>
#include <QDialog>
#include <QLineEdit>
#include <QListWidget>
#include <QMimeData>
#include <QStackedWidget>
#include <QWheelEvent>

namespace gridlens::check {
namespace {

constexpr const char* pastedName = "Pasted image";

/// The only kernel that this user runs is the first example, and gain can make that negative too.
std::vector<Step> withGainForKernels(std::vector<Step> steps, ImageShape shape) {
    try {
        for (Step& step : steps) {
            if (holdsUserKernel({step})) {
                step = {"gain", {{"factor", -1.0}, {"offset", shape.format.white()}}};
            }
            shape = resultShape(step, shape);
        }
    } catch (const Error&) {
        return steps; // the window has no result for them either
    }
    return steps;
}

} // namespace

RandomUser::RandomUser(WindowDriver& ui, const Home& home, Dice& dice) : ui_(ui), home_(home), dice_(dice) {
    images_[ui.session().document().name] = ui.session().document().picture->pixels;
    images_[pastedName] = noise("19x23");
    for (const auto& [name, shape] :
         {std::pair{"dot.bmp", "1x1"}, std::pair{"strip.ppm", "131x3"}, std::pair{"small.png", "40x37"},
          std::pair{"larger.png", "260x170"}, std::pair{"alpha.png", "33x29:rgba16"},
          std::pair{"stack.tif", "21x17x3:gray32f"}}) {
        images_[name] = noise(shape);
        goodFiles_ << home.put(name, images_[name]);
    }
    badFiles_ = {home.put("cut.png", noise("90x90")), home.put("empty.jpg", noise("1x1")),
                 home.filePath("missing.tif"), home.path()};
    QVERIFY(QFile::resize(badFiles_[0], 9000) && QFile::resize(badFiles_[1], 0));
}

const char* RandomUser::act() {
    struct Action {
        const char* name;
        int weight;
        std::function<void()> perform;
    };
    const std::vector<Action> actions{
        {"operation", 10, [this] { chooseAny("operation"); }},
        {"steps", 10, [this] { changeSteps(); }},
        {"kernel", 8, [this] { chooseAny("kernel"); }},
        {"transfer", 4, [this] { chooseAny("transfer"); }},
        {"device", 3, [this] { chooseAny("device"); }},
        {"parameter", 20, [this] { changeParameter(); }},
        {"work-group", 8, [this] { changeWorkGroup(); }},
        {"display", 8, [this] { changeDisplay(); }},
        {"key", 20, [this] { pressKey(); }},
        {"mouse", 12, [this] { useMouse(); }},
        {"resize", 1, [this] { ui_.window().resize({dice_.between(1280, 1500), dice_.between(720, 900)}); }},
        {"open", 5, [this] { openGoodFile(); }},
        {"open a bad file", 2, [this] { openBadFile(); }},
        {"paste", 1, [this] { paste(); }},
        {"save", 1, [this] { save(); }},
        {"find fastest", 1, [this] { ui_.click("find-fastest-button"); }},
        {"forget the fastest", 1, [this] { ui_.find<QAction>("forget-fastest")->trigger(); }},
        {"chart", 8, [this] { useCharts(); }},
        {"cancel", 3, [this] { cancel(); }}};
    std::vector<const Action*> lots;
    for (const Action& action : actions) {
        lots.insert(lots.end(), action.weight, &action);
    }
    const Action* drawn = dice_.pick(lots);
    drawn->perform();
    for (auto* dialog : ui_.window().findChildren<QDialog*>("host-dialog")) { // the last entry of the devices
        dialog->reject();
    }
    return drawn->name;
}

Request RandomUser::shownRequest(bool whole) const {
    Step step{ui_.find<QComboBox>("operation")->currentData().toString().toStdString()};
    for (const Parameter& parameter : findOperation(step.operation).parameters) {
        const QString name = toQString(parameter.name);
        const auto* box = ui_.window().findChild<QComboBox*>(name);
        const auto* field = ui_.window().findChild<QLineEdit*>(name);
        if (parameter.kind == Parameter::Kind::Choice && box != nullptr) {
            step.values[parameter.name] = box->currentData().toString().toStdString();
        } else if (parameter.isNumeric() && field != nullptr) {
            step.values[parameter.name] = parameter.parse(field->text().toStdString());
        } else if (box != nullptr || field != nullptr) {
            step.values[parameter.name] = (box != nullptr ? box->currentText() : field->text()).toStdString();
        }
    }
    Pipeline pipeline = ui_.session().editor().pipeline();
    const std::size_t selected = ui_.find<QListWidget>("steps")->currentRow();
    pipeline.at(selected).step = step;
    const HostImage& input = images_.at(ui_.window().windowTitle().section(" – ", 0, 0));
    return {input, withOpenedImages(withGainForKernels(
                       enabledSteps(pipeline, whole ? pipeline.size() : selected + 1), input.shape()))};
}

void RandomUser::changeSteps() {
    const PipelineEditor& editor = ui_.session().editor();
    if (editor.pipeline().size() > 3) {
        ui_.click("remove-step-button");
    } else if (dice_.oneIn(4)) {
        ui_.find<QAction>(toQString("add-" + dice_.pick(catalog()).name))->trigger();
    } else if (dice_.oneIn(3)) {
        QTest::keyClick(ui_.find("steps"), dice_.pick({Qt::Key_Up, Qt::Key_Down, Qt::Key_End}));
    } else {
        ui_.find<QAction>(
               dice_.pick({"undo", "undo", "redo", "duplicate-step", "step-enabled", "move-step-up",
                           "move-step-down", "remove-step", "remove-step", "step-round-trips"}))
            ->trigger();
    }
}

void RandomUser::chooseAny(const QString& box) {
    const auto* combo = ui_.find<QComboBox>(box);
    ui_.choose(box, combo->itemText(dice_.between(0, combo->count() - 1)));
}

void RandomUser::changeParameter() {
    const std::vector<Parameter>& parameters = findOperation(ui_.session().step().operation).parameters;
    if (parameters.empty()) {
        chooseAny("operation");
        return;
    }
    const Parameter& parameter = dice_.pick(parameters);
    const QString name = toQString(parameter.name);
    if (ui_.window().findChild<QWidget*>(name) == nullptr) {
        return; // it does not apply to this image
    }
    if (parameter.kind == Parameter::Kind::Choice) {
        chooseAny(name);
    } else if (parameter.kind == Parameter::Kind::Text) {
        ui_.type(name, toQString(dice_.pick(parameter.choices).name));
    } else if (parameter.kind == Parameter::Kind::Source) {
        ui_.find<QAction>("example-invert.cl")->trigger(); // undoes what stray keys have typed
        ui_.find<CodeEditor>("source-chart")->moveCursor(QTextCursor::End);
        QTest::keyClicks(ui_.find("source-chart"), dice_.pick({"", " ", "/* */"}));
        ui_.click(dice_.pick({"run-kernel-button", "run-kernel-button", "stop-kernel-button"}));
    } else if (parameter.kind == Parameter::Kind::Image) {
        const ImageShape shape = ui_.session().stepInput().value_or(ImageShape{1, 1});
        ui_.type(name, QString("sample:noise:%1x%2x%3:%4")
                           .arg(shape.width)
                           .arg(shape.height)
                           .arg(shape.depth)
                           .arg(toQString(shape.format.name())));
    } else if (dice_.oneIn(3)) {
        ui_.type(name, dice_.pick({"1", "2", "7", "0.5", "-3", "64", "0", "1,5", "1e99", "nan", "x", ""}));
    } else {
        const Qt::Key key = dice_.pick({Qt::Key_Left, Qt::Key_Right, Qt::Key_Up, Qt::Key_Down});
        for (int notches = dice_.between(1, 5); notches > 0; --notches) {
            QTest::keyClick(ui_.find(name + "-slider"), key);
            QCoreApplication::processEvents();
        }
    }
}

void RandomUser::changeWorkGroup() {
    if (dice_.oneIn(4)) {
        QTest::keyClick(ui_.find("work-group-slider"),
                        dice_.pick({Qt::Key_Left, Qt::Key_Right, Qt::Key_End}));
    } else {
        ui_.type("work-group", dice_.pick({"auto", "auto", "driver", "32", "256", "1024", "1", "3x8",
                                           "17 × 3", "99999", ""}));
    }
}

void RandomUser::changeDisplay() {
    const QString control = dice_.pick({"range", "amplify", "white", "slice"});
    if (!ui_.find(control)->isVisible()) {
        ui_.find<QAction>("filter-workspace")->trigger();
        ui_.click(dice_.pick({"result-button", "side-by-side-button", "wipe-button", "difference-button"}));
    } else if (control == "white") {
        ui_.type(control, dice_.pick({"0", "0.5", "1e-30", "-1e300", "1000", "white"}));
    } else if (control == "slice") {
        QTest::keyClick(ui_.find(control), dice_.pick({Qt::Key_Home, Qt::Key_Right, Qt::Key_End}));
    } else {
        chooseAny(control);
    }
}

void RandomUser::useCharts() {
    const auto* pages = ui_.find("charts")->findChild<QStackedWidget*>();
    auto* chart = pages->currentWidget()->findChild<ChartView*>();
    if (chart == nullptr || !chart->isVisible() || chart->scene().items.empty() || dice_.oneIn(2)) {
        ui_
            .find<QAction>(dice_.pick(
                {"compare-tab",    "sweep-tab",         "size-tab",          "timeline-tab",  "samples-tab",
                 "device-tab",     "source-tab",        "curve-tab",         "curve",         "info-tab",
                 "code-workspace", "measure-workspace", "all-kernels",       "all-transfers", "all-devices",
                 "sweep",          "image-sizes",       "record-round-trip", "log-scale",     "round-trips",
                 "copy-command",   "show-recorded",     "remove-imported"}))
            ->trigger();
        return;
    }
    chart->showItem(dice_.pick(chart->scene().items).id);
    chart->setFocus();
    ui_.press(
        dice_.pick({Qt::Key_Return, Qt::Key_Return, Qt::Key_P, Qt::Key_B, Qt::Key_Delete, Qt::Key_Plus}));
}

void RandomUser::pressKey() {
    ui_.press(QKeySequence(dice_.pick(
        {"Tab",    "Shift+Tab", "Up",     "Down",   "Left",  "Right",  "Home",  "End",   "Shift+Left",
         "Alt+O",  "Alt+K",     "Alt+T",  "Alt+D",  "Alt+1", "Alt+2",  "Alt+3", "Alt+4", "Ctrl+=",
         "Ctrl+-", "Ctrl+0",    "Ctrl+1", "Ctrl+L", "F5",    "Ctrl+C", "F3",    "F6",    "Ctrl+Right"})));
}

void RandomUser::useMouse() {
    ImageView* view = ui_.view();
    const auto anywhere = [&] { return QPoint{dice_.between(1, 1500), dice_.between(1, 700)}; };
    const QPoint far = anywhere();
    const QPoint start(far.x() % view->width(), far.y() % view->height());
    if (dice_.oneIn(2)) {
        QWheelEvent wheel(start, view->mapToGlobal(start), {}, {0, 40 * dice_.between(-30, 30)}, {}, {},
                          Qt::NoScrollPhase, false);
        QApplication::sendEvent(view, &wheel);
    } else if (dice_.oneIn(4)) {
        QTest::mouseDClick(view, Qt::LeftButton, {}, start);
    } else {
        const QPoint end = anywhere();
        QTest::mousePress(view, Qt::LeftButton, {}, start);
        QMouseEvent move(QEvent::MouseMove, end, view->mapToGlobal(end), Qt::NoButton, Qt::LeftButton, {});
        QApplication::sendEvent(view, &move);
        QTest::mouseRelease(view, Qt::LeftButton, {}, start);
    }
}

void RandomUser::openGoodFile() {
    const QString path = dice_.pick(goodFiles_);
    expectedImage_ = QFileInfo(path).fileName();
    if (dice_.oneIn(10)) {
        ui_.press(QKeySequence::Open);
        ui_.answerDialog(path);
    } else {
        open(path);
    }
}

void RandomUser::openBadFile() {
    expectedImage_.clear();
    open(dice_.pick(badFiles_));
}

void RandomUser::open(const QString& path) {
    QMimeData dropped;
    dropped.setUrls({QUrl::fromLocalFile(path)});
    ui_.drop(dropped);
}

void RandomUser::paste() {
    auto* data = new QMimeData;
    data->setData("image/png", encodeImage("png", images_.at(pastedName)).bytes);
    QApplication::clipboard()->setMimeData(data);
    ui_.find<QAction>("paste")->trigger();
    expectedImage_ = pastedName;
}

void RandomUser::save() {
    ui_.view()->setFocus(); // in the editor, these keys save the kernel
    ui_.press(QKeySequence::Save);
    if (QApplication::activeModalWidget() != nullptr) { // there is none after a failed run
        saves_.push_back({home_.filePath(QString("saved-%1.tif").arg(saves_.size())), shownRequest(true)});
        ui_.answerDialog(saves_.back().path);
    }
}

void RandomUser::cancel() {
    expectedImage_.clear();
    if (dice_.oneIn(2) && ui_.find("cancel-button")->isVisible()) {
        ui_.click("cancel-button");
    } else {
        ui_.press(QKeySequence::Cancel);
    }
}

} // namespace gridlens::check
