#pragma once

#include "gpu/core/step.hpp"

#include <QCoreApplication>

namespace gridlens {

/// The kernels that a user can start from: examples, and a starter that imitates a built-in operation.
class KernelLibrary {
    Q_DECLARE_TR_FUNCTIONS(KernelLibrary)

public:
    struct Example {
        std::string name; ///< "invert.cl"
        QString title;
        std::string text;
    };

    struct Copy {
        enum class Likeness {
            Same,      ///< it makes the step's picture, within the operation's tolerance
            KeepsSize, ///< the step changes the size or the format, which a user's kernel cannot
            None,      ///< the operation has no starter, so the text copies its input
        };

        std::string text;
        Likeness likeness = Likeness::Same;
    };

    static std::vector<Example> examples();
    /// A step of this operation with its defaults. A step that needs a user's kernel gets the first example.
    static Step newStep(const std::string& operation);
    /// A step that runs `text` as a user's kernel, or without one the file `name`. With `text`, no such file
    /// need exist.
    static Step stepOf(const std::string& name, const std::string& text = {});
    /// A built-in step as a user's kernel, with its numbers as sliders. Throws a usage error for bad values.
    static Copy copyOf(const Step& step, const ImageShape& input);
};

} // namespace gridlens
