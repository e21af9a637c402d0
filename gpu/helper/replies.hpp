#pragma once

#include "gpu/run/runner.hpp"
#include "gpu/tune/winners.hpp"

// A Runner's reply on its way from another process, which is not trusted.
namespace gridlens::helper {

/// The resolved steps without their values. A Plan holds functions and cannot be sent, so the caller makes it
/// again from these.
using Choices = std::vector<Step>;

/// In the other process: the choices to send with a reply. A reply of steps is left empty.
Choices takeChoices(RunnerReply& reply, const RunnerCall& call, Runner& runner, const Progress& progress);

/// Throws unless a reply, which may be a partial one, has the type and the sizes that the call asks for.
RunnerReply checkedReply(RunnerReply reply, const RunnerCall& call, const DeviceInfo& device);
/// Like checkedReply(), and restores the steps or the plans.
RunnerReply completedReply(RunnerReply reply, const Choices& choices, const RunnerCall& call,
                           const DeviceInfo& device);
/// If the reply is a Tuning, gives its winner to `winners`, which may be null.
RunnerReply withWinnerRemembered(RunnerReply reply, const RunnerCall& call, const DeviceInfo& device,
                                 Winners* winners);

} // namespace gridlens::helper
