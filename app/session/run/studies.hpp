#pragma once

#include "app/session/session.hpp"

#include <QCoreApplication>

namespace gridlens {

/// Starts the studies: the longer measurements on the session's settings. Each fills the history as it goes,
/// and needs an image and a device.
class Studies {
    Q_DECLARE_TR_FUNCTIONS(Studies)

public:
    explicit Studies(Session& session) : session_(session) {}

    /// Compares all variants of the selected step.
    void allKernels();
    /// Compares the selected step with `builtIn`, in time and in their pictures.
    void against(const Step& builtIn);
    /// Measures the selected step alone with several values of one number.
    void curve(const std::string& parameter);
    void allTransferModes();
    /// Compares the steps with and without fusion.
    void fusion();
    /// Compares the steps on every device and as the CPU reference.
    void allDevices();
    /// Measures the current settings with their upload, even if the device holds the image.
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
