#pragma once

#include "app/io/images/codec/canvas.hpp"
#include "app/io/images/codec/codec.hpp"

namespace gridlens::io {

/// Gives a stack its axis of time, from each frame's duration in seconds. A lone frame gets none.
void describeFrames(const std::vector<double>& seconds, Description& description);

/// One frame of a GIF or an animated PNG: a patch that is drawn onto what the frames before it left.
struct AnimationFrame {
    enum class Afterwards { Keep, Clear, Restore };

    Region area;
    bool blends = true; ///< false if it replaces the pixels, even with transparent ones
    Afterwards afterwards = Afterwards::Keep;
    double seconds = 0;
};

/// Whether the frames leave a part of the picture bare at some time, so that it needs alpha.
bool leavesGaps(const std::vector<AnimationFrame>& frames, int width, int height);

/// Plays frames into the slices of a canvas, each as a viewer would show it.
class FramePlayer {
public:
    FramePlayer(const ImageShape& stored, Orientation orientation, const DecodeJob& job);

    /// Draws the next frame. `patch` has the size of the frame's area, and the stack's type of sample.
    void play(const AnimationFrame& frame, const HostImage& patch);
    const HostImage& image() const { return canvas_.image(); }

private:
    Canvas canvas_;
    Orientation orientation_;
    HostImage screen_;
    int played_ = 0;
};

} // namespace gridlens::io
