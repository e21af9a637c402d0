#pragma once

#include "app/session/session.hpp"

namespace gridlens {

/// The studies of the Host calls tab. Their results are kept until the image, a step or a setting changes.
class CallStudies : public QObject {
    Q_OBJECT

public:
    explicit CallStudies(Session& session);

    /// Runs all steps on a newly opened device, and records every OpenCL call from set-up to release.
    void runFromCold();
    /// Fetches the compiled programs of the selected step's kernels.
    void fetchBinaries();

    /// The results of runFromCold() and fetchBinaries(); each is empty until it arrives.
    const std::vector<HostCall>& coldCalls() const { return coldCalls_; }
    const std::vector<ProgramBinary>& binaries() const { return binaries_; }
    /// Whether a study's result is on its way.
    bool isWaiting() const { return waiting_; }

Q_SIGNALS:
    void changed();

private:
    /// What the results depend on.
    struct Subject {
        std::string image;
        std::vector<Step> steps;
        Step selected;
        int device = -1;
        TransferMode transfer = TransferMode::Auto;
        bool roundTrips = false;
        bool coldCache = false;
        bool fuses = true;

        bool operator==(const Subject&) const = default;
    };

    template <typename Answer>
    void ask(const QString& activity, Study::Scope scope,
             Answer (Runner::*question)(const Request&, const Progress&), Answer& answer);
    void forgetIfOutdated();

    Session& session_;
    Subject subject_;
    std::vector<HostCall> coldCalls_;
    std::vector<ProgramBinary> binaries_;
    bool waiting_ = false;
    int questions_ = 0;
};

} // namespace gridlens
