#include "app/gui/scripting/script_player.hpp"

#include "app/gui/window/main_window.hpp"
#include "app/learn/lesson_file.hpp"
#include "app/session/run/far_hosts.hpp"
#include "gpu/base/text.hpp"

#include <QAction>

namespace gridlens {
namespace {

Error directionError(ErrorKind kind, const std::string& text) {
    return {kind, Message::verbatim(text)};
}

} // namespace

ScriptPlayer::ScriptPlayer(MainWindow& window, const std::vector<Direction>& directions)
    : window_(window), directions_(directions.begin(), directions.end()) {
    if (!directions.empty()) {
        window.dismissWelcome();
    }
    const auto noteFileProblem = [this](const QString& text) {
        problem_ = directionError(ErrorKind::File, text.toStdString());
    };
    const FileJobs* files = &window.session().files();
    connect(files, &FileJobs::openFailed, this, noteFileProblem);
    connect(files, &FileJobs::resultsOpened, this, [=](const auto&, const QStringList& problems) {
        if (!problems.isEmpty()) {
            noteFileProblem(problems.join(' '));
        }
    });
    connect(&window.session(), &Session::studyFailed, this, [this](const Error& error) { problem_ = error; });
    // The session is briefly idle between two pieces of work, so it must stay idle for a while.
    quiet_.setSingleShot(true);
    quiet_.start(150);
    for (const auto changed : {&Session::runChanged, &Session::displayBusyChanged}) {
        connect(&window.session(), changed, &quiet_, qOverload<>(&QTimer::start));
    }
    connect(&window.exercises(), &ExercisePlayer::changed, &quiet_, qOverload<>(&QTimer::start));
    connect(&window.exercises(), &ExercisePlayer::failed, this, noteFileProblem);
    connect(&window.session().farHosts(), &FarHosts::refused, this,
            [this](const HostAddress&, const Error& error) { problem_ = error; });
    connect(&quiet_, &QTimer::timeout, this, &ScriptPlayer::goOnIfIdle);
}

void ScriptPlayer::goOnIfIdle() {
    if (!window_.session().isIdle() || window_.exercises().isMarking()) {
        return;
    }
    try {
        if (!problem_ && !directions_.empty()) {
            if (follow(directions_.front())) {
                directions_.pop_front();
            }
            quiet_.start();
            return;
        }
        checkRun();
    } catch (const Error& error) {
        problem_ = problem_.value_or(error);
    }
    quiet_.disconnect(this);
    Q_EMIT finished(problem_);
}

void ScriptPlayer::checkRun() const {
    const Session& session = window_.session();
    defaultDevice(session.deviceList().value().devices); // throws if there is none
    const RunState& run = session.run();
    if (run.failure) {
        throw Error(ErrorKind::Unavailable, run.failure->message()); // whatever it is, the window shows it
    }
    if (run.agreement && !run.agreement->agrees()) {
        throw directionError(ErrorKind::Unavailable, differenceText(*run.agreement).english());
    }
}

bool ScriptPlayer::follow(const Direction& direction) {
    Session& session = window_.session();
    switch (direction.kind) {
    case Direction::Kind::Host:
        host_ = direction.name.toStdString();
        session.farHosts().connectTo({host_, direction.launcher.toStdString()});
        break;
    case Direction::Kind::Device: {
        std::vector<DeviceInfo> devices = session.devices();
        std::erase_if(devices, [this](const DeviceInfo& device) { return device.far.host != host_; });
        std::vector<DeviceInfo> asThere = devices;
        std::ranges::for_each(asThere, [index = 0](DeviceInfo& device) mutable { device.index = index++; });
        session.setDevice(devices.at(chooseDevice(asThere, direction.name.toStdString()).index).index);
        break;
    }
    case Direction::Kind::Steps:
        session.editor().replace(pipelineOf(direction.steps), direction.steps.size() - 1,
                                 tr("the command line's steps"));
        session.kernels().agreeTo(direction.steps);
        break;
    case Direction::Kind::Panel:
        trigger(direction.name, "-tab");
        break;
    case Direction::Kind::Command:
        trigger(direction.name, {});
        break;
    case Direction::Kind::Lesson:
        if (!window_.lessons().startShipped(direction.lesson, direction.lessonStep)) {
            throw directionError(ErrorKind::Usage, "There is no lesson " + std::to_string(direction.lesson) +
                                                       ":" + std::to_string(direction.lessonStep) +
                                                       ". Both numbers count from 1, and there are " +
                                                       std::to_string(shippedLessons().size()) + " lessons.");
        }
        break;
    case Direction::Kind::Reveal:
    case Direction::Kind::Play:
        return advanceLesson(direction.kind == Direction::Kind::Play);
    }
    return true;
}

void ScriptPlayer::trigger(const QString& name, const QString& suffix) const {
    std::vector<std::string> names;
    for (QAction* action : window_.findChildren<QAction*>()) {
        const QString own = action->objectName();
        if (own.isEmpty() || own.startsWith('_') || !own.endsWith(suffix)) { // Qt's actions start with _q_
            continue;
        }
        if (own != name + suffix) {
            names.push_back(own.chopped(suffix.size()).toStdString());
        } else if (action->isEnabled()) {
            action->trigger();
            return;
        } else {
            checkRun();
            throw directionError(ErrorKind::Unavailable, "'" + name.toStdString() + "' cannot be done here.");
        }
    }
    throw directionError(ErrorKind::Usage, "The window has no '" + name.toStdString() + "'. " +
                                               suggestName(name.toStdString(), names).english());
}

bool ScriptPlayer::advanceLesson(bool toItsEnd) const {
    LessonPlayer& player = window_.lessons();
    if (!player.isActive()) {
        throw directionError(ErrorKind::Usage, "--reveal and --play need a lesson before them.");
    }
    checkRun();
    if (player.stage() == LessonPlayer::Stage::Measuring) {
        throw directionError(ErrorKind::Unavailable, "The lesson's step could not be measured.");
    }
    const bool isLast = player.index() + 1 == player.lesson().steps.size();
    if (player.stage() != LessonPlayer::Stage::Question && (isLast || !toItsEnd)) {
        return true;
    }
    player.next();
    return false;
}

} // namespace gridlens
