#pragma once

#include "gpu/core/step.hpp"
#include "gpu/run/tuning.hpp"
#include "gpu/tune/winners_file.hpp"

#include <mutex>

namespace gridlens {

/// What "Find fastest" has remembered. Safe to share between threads.
///
/// A winner holds for its device, driver, release of Gridlens, operation and format; for the same
/// whole-number values and choices; and for images whose sides are each within a factor of two of those it
/// was found on.
class Winners {
public:
    /// In the user's config folder. Empty if there is no home.
    static std::filesystem::path defaultFile();

    /// Reads the file. It is read again only by remember() and forget().
    explicit Winners(std::filesystem::path file = defaultFile());

    /// For a copy in another process, which has no file.
    WinnerRecords records() const;
    void setRecords(WinnerRecords records);

    /// The step with the remembered variant and work-group size, if it leaves both automatic and a winner
    /// holds and can be planned; otherwise the step itself. It throws no Error, and never waits for a file.
    Step resolve(const Step& step, const ImageShape& input, const DeviceInfo& device) const;
    /// The same for steps in a row. Throws a usage error for a wrong step.
    std::vector<Step> resolve(std::vector<Step> steps, ImageShape input, const DeviceInfo& device) const;

    /// Replaces what held for this step and image. With an automatic variant, the built-in default holds
    /// again. Both throw a file error if the change cannot be saved, and it then lasts as long as this
    /// object.
    void remember(const Step& winner, const ImageShape& input, const DeviceInfo& device);
    /// Remembers the winner of tuning a request. Returns the tuning, with `notSaved` set if the file failed.
    Tuning remember(Tuning tuning, const Request& request, const DeviceInfo& device);
    /// Forgets a device's winners for one operation, or for all. Returns their number.
    std::size_t forget(const DeviceInfo& device, const std::string& operation = {});

    /// Stops using the winner for a step, which the device has refused to run. The file keeps it.
    void setAside(const Step& step, const ImageShape& input, const DeviceInfo& device);

private:
    void change(const std::function<void(WinnerRecords&)>& edit);

    std::filesystem::path file_;
    mutable std::mutex mutex_;
    WinnerRecords records_;
};

} // namespace gridlens
