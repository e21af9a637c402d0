#pragma once

#include "gpu/core/step.hpp"

#include <optional>

namespace gridlens {

/// The editor's texts that have been typed but not run yet. Steps with the same file and text share an entry.
class TypedTexts {
public:
    /// Whether two steps have the same kernel file and text, whatever their sliders' values.
    static bool areSameKernel(const Step& one, const Step& other);

    std::optional<std::string> of(const Step& step) const;
    void put(const Step& step, const std::string& text);
    std::optional<std::string> take(const Step& step);

    /// Sets the user's texts aside while the steps are `lent` to a lesson, and restores them afterwards.
    /// Returns whether this call set them aside.
    bool setLent(bool lent);

private:
    using Texts = std::map<std::string, std::string>;

    Texts texts_;
    std::optional<Texts> own_;
};

} // namespace gridlens
