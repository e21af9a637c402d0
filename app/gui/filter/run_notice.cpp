#include "app/gui/filter/run_notice.hpp"

#include "app/common/qt_text.hpp"
#include "app/session/session.hpp"
#include "gpu/base/text.hpp"

namespace gridlens {

RunNotice::RunNotice(Session& session) : session_(session) {
    setObjectName("run-notice");
    connect(&session, &Session::runChanged, this, &RunNotice::refresh);
}

void RunNotice::presentDriverAdvice() {
    const DeviceList& list = session_.deviceList().value();
    QStringList problems{list.devices.empty() ? tr("No OpenCL device was found, so nothing can be filtered.")
                                              : tr("OpenCL offers no GPU here.")};
    QStringList commands;
    for (const DriverAdvice& advice : list.advice) {
        problems << toQString(advice.problem);
        if (!advice.command.empty()) {
            commands << toQString(advice.command);
        }
    }
    commands.removeDuplicates();
    problems << tr("A GPU elsewhere will do too: pick Another computer in the list of devices.");
    if (!commands.isEmpty()) {
        problems << tr("Run what applies in a terminal, then start Gridlens again:");
    }
    present(list.devices.empty() ? Kind::Error : Kind::Note, problems.join(' '), commands.join('\n'));
}

void RunNotice::refresh() {
    const RunState& run = session_.run();
    const bool noDevice = session_.deviceList() && session_.device() == nullptr;
    QString problem;
    if (noDevice) {
        problem = tr("No OpenCL device");
    } else if (run.failure && run.failure->kind() != ErrorKind::Cancelled &&
               run.failure->kind() != ErrorKind::Link && !isExplained_()) {
        problem = toQString(run.failure->message());
    } else if (run.agreement && !run.agreement->agrees()) {
        problem =
            tr("The device's result differs from the CPU reference in %1 samples: %2.")
                .arg(toQString(formatCount(run.agreement->wrong)), toQString(run.agreement->firstWrong));
    }
    // What the user has dismissed stays away until something else is wrong.
    if (std::exchange(problem_, problem) == problem) {
        return;
    }
    if (noDevice) {
        presentDriverAdvice();
    } else if (problem.isEmpty()) {
        hide();
    } else {
        present(Kind::Error, problem, run.failure ? toQString(run.failure->buildLog()) : QString());
    }
}

} // namespace gridlens
