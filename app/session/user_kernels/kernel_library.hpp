#pragma once

#include "gpu/core/step.hpp"

#include <QCoreApplication>

namespace gridlens {

/// The examples that a user can start from.
class KernelLibrary {
    Q_DECLARE_TR_FUNCTIONS(KernelLibrary)

public:
    struct Example {
        std::string name; ///< "invert.cl"
        QString title;
        std::string text;

        /// Sample images that suit its further inputs, for an input of this size.
        Values imagesFor(const ImageShape& input) const;
    };

    static std::vector<Example> examples();
    /// A step of this operation with its defaults. A step that needs a user's kernel gets the first example.
    static Step newStep(const std::string& operation);
    /// A step that runs `text` as a user's kernel, or without one the file `name`. With `text`, no such file
    /// need exist.
    static Step stepOf(const std::string& name, const std::string& text = {});
};

} // namespace gridlens
