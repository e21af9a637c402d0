#pragma once

#include "gpu/core/step.hpp"

#include <optional>

namespace gridlens {

/// What has been typed over kernels and not run yet. Steps with the same file and text share an entry.
class TypedTexts {
public:
    /// Whatever their sliders say.
    static bool areSameKernel(const Step& one, const Step& other);

    std::optional<std::string> of(const Step& step) const;
    void put(const Step& step, const std::string& text);
    std::optional<std::string> take(const Step& step);

    /// While a lesson has the steps, the user's own texts are out of its reach. Says whether they have just
    /// been set aside.
    bool setLent(bool lent);

private:
    using Texts = std::map<std::string, std::string>;

    Texts texts_;
    std::optional<Texts> own_;
};

} // namespace gridlens
