#pragma once

#include "app/session/session.hpp"

#include <QCoreApplication>

namespace gridlens {

/// The longer measurements on the session's settings. Each fills the history as it goes, and needs an image
/// and a device.
class Studies {
    Q_DECLARE_TR_FUNCTIONS(Studies)

public:
    explicit Studies(Session& session) : session_(session) {}

    /// This and the sweep are of the selected step alone.
    void allKernels();
    /// The selected step and a built-in one in its place, and whether their pictures agree.
    void against(const Step& builtIn);
    void allTransferModes();
    /// And plain C++ on the host.
    void allDevices();
    /// The present settings alone, with their upload.
    void roundTrip();
    void sweep(const std::vector<WorkGroup>& added);
    void imageSizes();
    void deviceSpeeds();

private:
    /// `measure` takes a runner, a request, the progress and a callback for the result so far.
    template <typename Measure>
    void compare(const QString& activity, Study::Scope scope, const Measure& measure);
    template <typename Result, typename Measure>
    void fillIn(const QString& activity, Study::Scope scope, const Measure& measure);

    Session& session_;
};

} // namespace gridlens
