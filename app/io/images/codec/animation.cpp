#include "app/io/images/codec/animation.hpp"

#include <algorithm>
#include <numeric>

#include <cstring>

namespace gridlens::io {
namespace {

void clearArea(HostImage& image, const Region& area) {
    const std::size_t pixelBytes = image.shape().format.pixelBytes();
    for (int y = area.y; y < area.y + area.height; ++y) {
        std::memset(image.writableRow(y) + area.x * pixelBytes, 0, area.width * pixelBytes);
    }
}

template <typename Sample>
void drawPatch(const HostImage& patch, const AnimationFrame& frame, HostImage& screen) {
    const PixelFormat from = patch.shape().format;
    const PixelFormat to = screen.shape().format;
    const double white = to.white();
    const auto alphaOf = [white](const Sample* pixel, PixelFormat format) {
        return format.hasAlpha() ? pixel[3] / white : 1;
    };
    for (int y = 0; y < frame.area.height; ++y) {
        const auto* source = patch.row<Sample>(y);
        Sample* target = screen.writableRow<Sample>(frame.area.y + y) + frame.area.x * to.channels;
        for (int x = 0; x < frame.area.width; ++x, source += from.channels, target += to.channels) {
            const double above = alphaOf(source, from);
            const double below = frame.blends ? alphaOf(target, to) * (1 - above) : 0;
            for (int channel = 0; channel < std::min(to.channels, 3); ++channel) {
                const Sample own = source[from.channels == 1 ? 0 : channel];
                target[channel] =
                    below == 0 ? own
                               : static_cast<Sample>(
                                     std::lround((own * above + target[channel] * below) / (above + below)));
            }
            if (to.hasAlpha()) {
                target[3] = static_cast<Sample>(std::lround((above + below) * white));
            }
        }
    }
}

} // namespace

void describeFrames(const std::vector<double>& seconds, Description& description) {
    if (seconds.size() < 2) {
        return;
    }
    description.axes = {{StackAxis::time, static_cast<int>(seconds.size())}};
    description.frameSeconds = seconds.front();
    if (std::ranges::count(seconds, seconds.front()) != std::ssize(seconds)) {
        description.frameSeconds =
            std::reduce(seconds.begin(), seconds.end()) / static_cast<double>(seconds.size());
        description.dropped.emplace_back(GRIDLENS_TEXT("each frame's own duration"));
    }
}

bool leavesGaps(const std::vector<AnimationFrame>& frames, int width, int height) {
    using Afterwards = AnimationFrame::Afterwards;
    const Region whole{0, 0, 0, width, height};
    bool isBare = true;
    for (const AnimationFrame& frame : frames) {
        if (isBare && frame.area != whole) {
            return true;
        }
        isBare = frame.afterwards == Afterwards::Clear || (frame.afterwards == Afterwards::Restore && isBare);
    }
    return false;
}

FramePlayer::FramePlayer(const ImageShape& stored, Orientation orientation, const DecodeJob& job)
    : canvas_(stored, orientation, job.allocator, job.progress), orientation_(orientation),
      screen_({stored.width, stored.height, 1, stored.format}) {
    clearArea(screen_, screen_.shape().bounds());
}

void FramePlayer::play(const AnimationFrame& frame, const HostImage& patch) {
    const bool restores = frame.afterwards == AnimationFrame::Afterwards::Restore;
    const HostImage before = restores ? crop(screen_, frame.area) : HostImage();
    const bool isDeep = screen_.shape().format.type == SampleType::U16;
    (isDeep ? drawPatch<std::uint16_t> : drawPatch<std::uint8_t>)(patch, frame, screen_);
    canvas_.startSlice(played_++, orientation_);
    for (int y = 0; y < screen_.shape().height; ++y) {
        canvas_.putRow(screen_.row(y), y);
    }
    if (restores) {
        copyRegion(before, before.shape().bounds(), screen_, frame.area);
    } else if (frame.afterwards == AnimationFrame::Afterwards::Clear) {
        clearArea(screen_, frame.area);
    }
}

} // namespace gridlens::io
