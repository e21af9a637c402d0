#pragma once

#include "app/session/session.hpp"

namespace gridlens {

/// What the page of host calls asks of the device. The answers last until a setting changes.
class CallStudies : public QObject {
    Q_OBJECT

public:
    explicit CallStudies(Session& session);

    /// Every call of all steps, from the platform to the release.
    void runFromCold();
    /// Of the selected step's kernels.
    void fetchBinaries();

    /// Both are empty until the answer is there.
    const std::vector<HostCall>& coldCalls() const { return coldCalls_; }
    const std::vector<ProgramBinary>& binaries() const { return binaries_; }
    /// Whether an answer is on its way.
    bool isWaiting() const { return waiting_; }

Q_SIGNALS:
    void changed();

private:
    /// What the answers depend on.
    struct Subject {
        std::string image;
        std::vector<Step> steps;
        Step selected;
        int device = -1;
        TransferMode transfer = TransferMode::Auto;
        bool roundTrips = false;
        bool coldCache = false;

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
