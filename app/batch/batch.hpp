#pragma once

#include "app/batch/batch_result.hpp"
#include "app/batch/batch_settings.hpp"

#include <functional>
#include <stop_token>

namespace gridlens {

/// Optional callbacks for a batch's progress and failures. They run on its threads, one call at a time.
struct BatchObserver {
    std::function<void(const BatchCounts&)> advanced;
    std::function<void(const FailedFile&)> failed;
};

/// Filters a folder: files are decoded, filtered and encoded side by side. Throws if the batch cannot start;
/// whatever goes wrong later is in the result. A stop drops the files under way, and leaves no part of them.
BatchResult runBatch(const BatchSettings& settings, const std::stop_token& stop = {},
                     const BatchObserver& observer = {});

} // namespace gridlens
