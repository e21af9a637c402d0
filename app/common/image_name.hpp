#pragma once

#include "app/common/qt_text.hpp"

namespace gridlens {

/// The name that results give to a later step's input. Result files store it in English.
inline Message stepInputTitle(std::string_view stepNumber) {
    return Message(GRIDLENS_TEXT("the input of step %1"), stepNumber);
}

/// A result's name for its image, without folders and in the user's language.
inline QString shortImageName(const std::string& name) {
    const Message stepInput = stepInputTitle(name.substr(name.rfind(' ') + 1));
    return stepInput.english() == name ? toQString(stepInput) : toQString(name).section('/', -1);
}

} // namespace gridlens
