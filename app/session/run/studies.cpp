#include "app/session/run/studies.hpp"

#include "gpu/base/text.hpp"
#include "gpu/helper/router.hpp"
#include "gpu/operations/catalog.hpp"
#include "gpu/run/conditions.hpp"
#include "gpu/verify/agreement.hpp"

namespace gridlens {
namespace {

using Runs = std::vector<RunResult>;

/// A device that fails gets a bar that says so, and the others go on.
Runs compareOn(Runner& runner, const DeviceInfo& device, const Request& request, const Progress& progress,
               const Partial<Runs>& partial) {
    try {
        return runner.compare({{device.name, request}}, progress, partial);
    } catch (const Error& error) {
        if (error.kind() == ErrorKind::Cancelled) {
            throw;
        }
        return {{.conditions = conditionsOf(request, device),
                 .label = device.name,
                 .state = ResultState::Unavailable,
                 .reason = error.message()}};
    }
}

struct Likeness {
    bool isSame = false;
    Message words;
};

/// How the picture of a request's one step compares with that of a built-in step.
Likeness likenessOf(Runner& runner, const Request& request, const Step& builtIn, const Progress& progress) {
    const HostImage picture = runner.preview(request, progress).output;
    if (picture.shape() != resultShape(builtIn, request.input.shape())) {
        return {false, Message(GRIDLENS_TEXT("The two pictures differ in size or format."))};
    }
    const Agreement agreement = checkAgainstReference(builtIn, request.input, picture, progress);
    if (!agreement.agrees()) {
        return {false, Message(GRIDLENS_TEXT("The two pictures differ in %1 samples."),
                               formatCount(agreement.wrong))};
    }
    return {true,
            Message(agreement.exact() ? GRIDLENS_TEXT("Both make the same picture.")
                                      : GRIDLENS_TEXT("Both make the same picture, but for rounding."))};
}

} // namespace

template <typename Measure>
void Studies::compare(const QString& activity, Study::Scope scope, const Measure& measure) {
    History* history = &session_.history();
    const auto work = [=, study = history->nextStudy()](Runner& runner, const Request& request,
                                                        const Progress& progress,
                                                        const Study::ToWindow& toWindow) {
        const Partial<Runs> show = [&](const Runs& runs) {
            toWindow([=] { history->updateStudy(study, runs); });
        };
        show(measure(runner, request, progress, show));
    };
    session_.study({activity, scope, work, [history] { history->dropWaitingRuns(); }});
}

template <typename Result, typename Measure>
void Studies::fillIn(const QString& activity, Study::Scope scope, const Measure& measure) {
    History* history = &session_.history();
    const auto latest = std::make_shared<std::optional<Result>>(); // used only on the window's thread
    const auto work = [=](Runner& runner, const Request& request, const Progress& progress,
                          const Study::ToWindow& toWindow) {
        const Partial<Result> show = [&](const Result& result) {
            toWindow([=] { history->update(latest->emplace(result)); });
        };
        show(measure(runner, request, progress, show));
    };
    const auto stopped = [history, latest] {
        if (*latest) {
            (*latest)->conditions.notes.emplace_back(GRIDLENS_TEXT("It was stopped before its end."));
            history->update(**latest);
        }
    };
    session_.study({activity, scope, work, stopped});
}

void Studies::allKernels() {
    compare(tr("Measuring all kernels"), Study::Scope::SelectedStepOnDevice,
            [](Runner& runner, const Request& request, const auto&... rest) {
                return runner.compare(gridlens::allKernels(request), rest...);
            });
}

void Studies::against(const Step& builtIn) {
    compare(tr("Comparing"), Study::Scope::SelectedStep,
            [builtIn](Runner& runner, const Request& request, const Progress& progress,
                      const Partial<Runs>& show) {
                const Likeness likeness = likenessOf(runner, request, builtIn, progress.part(0, 2));
                Request rival = request;
                rival.steps = {builtIn};
                const auto judged = [&](Runs runs) {
                    runs.front().wrong = likeness.isSame ? Message() : likeness.words;
                    for (RunResult& run : runs) {
                        run.conditions.notes.push_back(likeness.words);
                    }
                    return runs;
                };
                return judged(runner.compare({{{}, request}, {{}, rival}}, progress.part(1, 2),
                                             [&](const Runs& runs) { show(judged(runs)); }));
            });
}

void Studies::curve(const std::string& parameter) {
    compare(tr("Measuring the curve"), Study::Scope::SelectedStepOnDevice,
            [parameter](Runner& runner, const Request& request, const auto&... rest) {
                return runner.compare(acrossValues(request, parameter), rest...);
            });
}

void Studies::allTransferModes() {
    compare(tr("Measuring all transfer modes"), Study::Scope::AllSteps,
            [](Runner& runner, const Request& request, const auto&... rest) {
                return runner.compare(allTransfers(request), rest...);
            });
}

void Studies::fusion() {
    compare(tr("Comparing"), Study::Scope::AllSteps,
            [](Runner& runner, const Request& request, const auto&... rest) {
                std::vector<Contender> both(2, {{}, request});
                for (Contender& each : both) {
                    each.request.options.roundTrips = false;
                    each.request.options.fuses = &each == &both.front();
                }
                return runner.compare(both, rest...);
            });
}

void Studies::allDevices() {
    if (!session_.canMeasure()) {
        return;
    }
    const auto measure = [devices = session_.deviceList()->devices, chosen = session_.device()->index,
                          winners = session_.winners()](Runner& runner, const Request& request,
                                                        const Progress& progress, const Partial<Runs>& show) {
        Runs done;
        const auto after = [&done](const Runs& runs) {
            Runs all = done;
            all.insert(all.end(), runs.begin(), runs.end());
            return all;
        };
        const Partial<Runs> showAfter = [&](const Runs& runs) { show(after(runs)); };
        // The devices take turns, because a CPU device and the host would share cores and caches.
        for (const DeviceInfo& device : devices) {
            const std::unique_ptr<Runner> other = makeRunner(device, winners);
            done = after(compareOn(device.index == chosen ? runner : *other, device, request,
                                   progress.part(device.index, devices.size() + 1), showAfter));
            show(done);
        }
        return after(runner.compare({hostContender(request)},
                                    progress.part(devices.size(), devices.size() + 1), showAfter));
    };
    compare(tr("Measuring all devices"), Study::Scope::AllSteps, measure);
}

void Studies::roundTrip() {
    compare(tr("Measuring"), Study::Scope::AllSteps,
            [](Runner& runner, const Request& request, const auto&... rest) {
                return runner.compare({{{}, request}}, rest...);
            });
}

void Studies::sweep(const std::vector<WorkGroup>& added) {
    fillIn<Sweep>(tr("Sweeping the work-group sizes"), Study::Scope::SelectedStepOnDevice,
                  [added](Runner& runner, const Request& request, const auto&... rest) {
                      return runner.sweep(request, added, rest...);
                  });
}

void Studies::imageSizes() {
    fillIn<SizeSeries>(tr("Measuring image sizes"), Study::Scope::AllSteps,
                       [](Runner& runner, const Request& request, const auto&... rest) {
                           return runner.sizeSeries(request, rest...);
                       });
}

void Studies::deviceSpeeds() {
    fillIn<DeviceProfile>(tr("Measuring the device"), Study::Scope::AllSteps,
                          [](Runner& runner, const Request& request, const auto&... rest) {
                              return runner.profile(request.options.transfer, rest...);
                          });
}

} // namespace gridlens
