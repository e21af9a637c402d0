#pragma once

#include "gpu/base/progress.hpp"
#include "gpu/core/image.hpp"

namespace gridlens::io {

/// Turns finished pixels into progress reports at a steady rate, however short the rows are.
class PixelCounter {
public:
    PixelCounter(const ImageShape& shape, Progress progress)
        : progress_(std::move(progress)),
          total_(static_cast<std::uint64_t>(shape.width) * shape.height * shape.depth) {}

    void add(std::uint64_t pixels) {
        constexpr std::uint64_t pixelsPerReport = 1 << 17;
        done_ += pixels;
        if (done_ - reported_ >= pixelsPerReport || done_ == total_) {
            reported_ = done_;
            progress_.advance(done_, total_);
        }
    }

private:
    Progress progress_;
    std::uint64_t total_;
    std::uint64_t done_ = 0;
    std::uint64_t reported_ = 0;
};

} // namespace gridlens::io
