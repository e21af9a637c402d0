#include "app/learn/exercises/exercise.hpp"

#include <QCoreApplication>

namespace gridlens {

std::string ExerciseCase::text() const {
    std::string words = shape.sizeText() + " " + shape.format.name();
    for (const auto& [key, value] : values) {
        words += ", " + key + "=" + valueText(value);
    }
    return words;
}

ExerciseWords Exercise::shownWords() const {
    //: The code of the translation's language, as exercise files name it
    return translations.value(QCoreApplication::translate("Exercise", "en"), words);
}

} // namespace gridlens
