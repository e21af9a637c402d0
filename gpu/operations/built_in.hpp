#pragma once

#include "gpu/operations/framework/operation.hpp"

// Every built-in operation, in the order of the window's list. Each is defined as NAME::operation().
// clang-format off
#define GRIDLENS_BUILT_IN_OPERATIONS(OPERATION) \
    OPERATION(copy) \
    OPERATION(flip_h) \
    OPERATION(flip_v) \
    OPERATION(flip_hv) \
    OPERATION(transpose) \
    OPERATION(linear) \
    OPERATION(gain) \
    OPERATION(add) \
    OPERATION(convert) \
    OPERATION(gaussian) \
    OPERATION(convolve) \
    OPERATION(scan_convert) \
    OPERATION(cropping) \
    OPERATION(resize) \
    OPERATION(rotate) \
    OPERATION(levels) \
    OPERATION(threshold) \
    OPERATION(equalize) \
    OPERATION(combine) \
    OPERATION(median) \
    OPERATION(erode) \
    OPERATION(dilate) \
    OPERATION(sobel) \
    OPERATION(unsharp) \
    OPERATION(bilateral) \
    OPERATION(slice) \
    OPERATION(project)

#define GRIDLENS_DECLARE(name) namespace gridlens::name { Operation operation(); }
GRIDLENS_BUILT_IN_OPERATIONS(GRIDLENS_DECLARE)
#undef GRIDLENS_DECLARE
// clang-format on
