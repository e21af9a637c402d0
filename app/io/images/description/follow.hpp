#pragma once

#include "app/common/description.hpp"
#include "gpu/core/geometry.hpp"
#include "gpu/core/step.hpp"

namespace gridlens {

/// Updates a description after its pixels have been moved by `geometry`.
void followGeometry(Description& description, Geometry geometry);

/// The description of what the steps make of an image.
Description describeResult(Description description, ImageShape input, const std::vector<Step>& steps);

/// The description's axes, for operations to work along.
StackLayout layoutOf(const Description& description);

/// The description of one slice of a stack, as an image of its own.
Description describeSlice(Description description, int slice);

} // namespace gridlens
