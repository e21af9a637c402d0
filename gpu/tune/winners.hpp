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
    /// The winners' file in the user's config folder. Empty if there is no home.
    static std::filesystem::path defaultFile();

    /// Reads the file. It is read again only by remember() and forget().
    explicit Winners(std::filesystem::path file = defaultFile());

    /// records() and setRecords() copy the winners to the helper process, which has no file.
    WinnerRecords records() const;
    void setRecords(WinnerRecords records);

    /// The step with the remembered variant and work-group size, if it leaves both automatic and a winner
    /// holds and can be planned; otherwise the step itself. It throws no Error, and never waits for a file.
    Step resolve(const Step& step, const ImageShape& input, const DeviceInfo& device) const;
    /// Resolves each of several steps in a row. Throws a usage error for an invalid step.
    std::vector<Step> resolve(std::vector<Step> steps, ImageShape input, const DeviceInfo& device) const;

    /// Replaces the winner for this step and image; an automatic variant restores the built-in default. If
    /// the change cannot be saved, this and forget() throw a file error, and it lasts as long as this object.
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
