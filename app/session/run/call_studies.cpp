#include "app/session/run/call_studies.hpp"

namespace gridlens {

CallStudies::CallStudies(Session& session) : QObject(&session), session_(session) {
    connect(&session, &Session::settingsChanged, this, &CallStudies::forgetIfOutdated);
    const auto forget = [this] { // "auto" may stand for another variant
        subject_ = {};
        forgetIfOutdated();
    };
    connect(&session, &Session::tuned, this, forget);
    connect(&session, &Session::winnersForgotten, this, forget);
}

template <typename Answer>
void CallStudies::ask(const QString& activity, Study::Scope scope,
                      Answer (Runner::*question)(const Request&, const Progress&), Answer& answer) {
    if (!session_.canMeasure()) {
        return;
    }
    answer.clear();
    const auto end = [this, kept = &answer, number = ++questions_](const Answer& given) {
        if (number == questions_) { // else the question is out of date
            *kept = given;
            waiting_ = false;
            Q_EMIT changed();
        }
    };
    const auto work = [question, end](Runner& runner, const Request& request, const Progress& progress,
                                      const Study::ToWindow& toWindow) {
        toWindow(std::bind_front(end, (runner.*question)(request, progress)));
    };
    session_.study({activity, scope, work, [end] { end({}); }});
    waiting_ = session_.isStudying();
    Q_EMIT changed();
}

void CallStudies::runFromCold() {
    if (!session_.steps().empty()) {
        ask(tr("Running from cold"), Study::Scope::AllSteps, &Runner::runFromCold, coldCalls_);
    }
}

void CallStudies::fetchBinaries() {
    ask(tr("Fetching the compiled program"), Study::Scope::SelectedStep, &Runner::programBinaries, binaries_);
}

void CallStudies::forgetIfOutdated() {
    const SharedPicture& picture = session_.document().picture;
    const Settings& settings = session_.settings();
    const Subject now{picture ? picture->pixels.contentKey() : "",
                      session_.steps(),
                      session_.kernels().resolved(session_.step()),
                      settings.device,
                      settings.options.transfer,
                      settings.options.roundTrips,
                      settings.options.coldCache,
                      settings.options.fuses};
    if (std::exchange(subject_, now) != now) {
        ++questions_;
        waiting_ = false;
        coldCalls_.clear();
        binaries_.clear();
        Q_EMIT changed();
    }
}

} // namespace gridlens
