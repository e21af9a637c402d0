#pragma once

#include "gpu/operations/framework/operation.hpp"

// Parameters that several operations have.
namespace gridlens {

/// "alpha": whether alpha weighs the colour, or is a separate channel.
Parameter alphaParameter();
/// Whether the input has alpha, and no "alpha" parameter says that it is separate.
bool isWeighted(const Task& task);

/// A Choice whose default is its first.
Parameter choiceParameter(const std::string& name, const Message& title, const std::vector<Choice>& choices);
/// The place of the task's value among a Choice's choices.
std::size_t choiceIndex(const Task& task, const Parameter& choice);
Parameter radiusParameter(int largest);
Parameter sigmaParameter(double largest);
/// "width" or "height" of the result, in pixels. By default it is "auto", and follows from the other values.
Parameter sideParameter(Parameter::Unit side, double usualMultiple);

/// "offset": what is added to each result, in stored units.
Parameter offsetParameter();

} // namespace gridlens
