#pragma once

#include "gpu/operations/framework/operation.hpp"

// Parameters that several operations have.
namespace gridlens {

/// "alpha": whether alpha weighs the colour, or is a separate channel.
Parameter alphaParameter();
bool isWeighted(const Task& task);

/// "offset": what is added to each result, in stored units.
Parameter offsetParameter();

} // namespace gridlens
