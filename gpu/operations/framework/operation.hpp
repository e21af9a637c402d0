#pragma once

#include "gpu/base/progress.hpp"
#include "gpu/core/geometry.hpp"
#include "gpu/core/report.hpp"
#include "gpu/core/step.hpp"

#include <functional>

namespace gridlens {

/// An operation's values, complete and checked, and the input that they apply to.
struct Task {
    Values values;
    ImageShape input;
    std::optional<BandPlace> band; ///< set if `input` is a band of a larger image

    double number(const std::string& name) const { return std::get<double>(values.at(name)); }
    /// A number, or `otherwise` if a word stands in for it.
    double numberOr(const std::string& name, double otherwise) const {
        return std::holds_alternative<double>(values.at(name)) ? number(name) : otherwise;
    }
    int integer(const std::string& name) const { return static_cast<int>(number(name)); }
    /// The value of a Choice or Text parameter.
    const std::string& choice(const std::string& name) const {
        return std::get<std::string>(values.at(name));
    }
    /// The whole image that a parameter names. Throws if it is missing.
    const NamedImage& anyImage(const std::string& name) const;
    /// Like anyImage(), but it throws too if the image is not of the whole input's shape.
    const HostImage& image(const std::string& name) const;
    /// The task on the whole image.
    Task whole() const { return {values, band ? band->whole : input}; }
    /// Where `input` lies in the whole input.
    Region source() const { return band ? band->source : input.bounds(); }
    /// Where an output of this shape lies in the whole output.
    Region resultIn(const ImageShape& output) const { return band ? band->result : output.bounds(); }
};

Error secondImageError(const std::string& name, const ImageShape& given, const ImageShape& wanted);

/// All that a variant may look at to make its plan.
struct PlanContext : Task {
    ImageShape output;
    WorkGroup workGroup;
    DeviceInfo device;
    std::vector<KernelSignature> signatures; ///< the step's
};

/// The name of the Counts buffer in which a step reports how many floats it clipped.
inline constexpr const char* clippedCounts = "clipped";

struct Variant {
    std::string name;
    Message title;
    /// Makes the launches and buffers, or throws why the variant is unavailable. A pure function.
    std::function<Plan(const PlanContext&)> plan;
};

/// A result that is a part of the input, perhaps mirrored.
struct Shift {
    Region part;
    bool mirrorsX = false;
    bool mirrorsY = false;
};

/// The arithmetic of a point operation, for a kernel to be built around it; see kernels/point/point.cl.
struct PointCall {
    KernelSource kernel;           ///< the operation's name, and the file and defines of its `apply`
    std::vector<Argument> numbers; ///< the fields of its Parameters
    std::optional<Buffer> second;
    bool ignoresChannels = false; ///< each sample is computed from itself alone, whatever its channel
    bool isSamplewise = false;    ///< the same, but alpha may have arithmetic of its own
    bool isCostly = false;        ///< the arithmetic is slower than a look-up in a table
};

/// Numbers that a step has found in its input, such as a level for each channel.
struct StepFinding {
    std::string key; ///< in JSON
    std::vector<double> numbers;
    Message sentence;
};

/// The headings of the list of operations, in its order.
enum class OperationGroup { Windows, Points, Moves, Stacks, Own };

/// For a member of Operation that does not depend on the task.
template <typename Answer>
auto always(Answer answer) {
    return [answer](const auto&...) { return answer; };
}

struct Operation {
    using RegionMap = std::function<Region(const Task&, const Region&)>;

    std::string name;
    Message title;
    Message summary;
    std::vector<Parameter> parameters;
    std::vector<Variant> variants;
    /// The variant that "auto" stands for.
    std::function<std::string(const PlanContext&)> defaultVariant = [](const PlanContext&) {
        return "vector";
    };

    // outputShape, sourceRegion and resultRegion are only given tasks on whole images.
    std::function<ImageShape(const Task&)> outputShape = [](const Task& task) { return task.input; };
    /// The part of the input that a part of the output needs.
    RegionMap sourceRegion = [](const Task&, const Region& region) { return region; };
    /// Where in the output the result lies when the operation runs on a part of the input alone. Nothing
    /// for a step that reads Task::band, and makes the region that it finds there.
    std::function<std::optional<Region>(const Task&, const Region&)> resultRegion =
        [](const Task&, const Region& region) { return region; };

    /// Fills `output` with the right result, on the CPU. Null for a user's kernel.
    std::function<void(const Task&, const HostImage& input, HostImage& output, const Progress&)> reference;
    /// How far a float result may be off, relative to the largest value in its filter window; 0 is bit-exact.
    std::function<double(const Task&)> floatTolerance = [](const Task&) { return 0.0; };
    /// How far an integer result may be off.
    std::function<int(const Task&)> integerTolerance = [](const Task&) { return 0; };
    /// Values that reach kernels or branches that the defaults do not. The verifier runs them too.
    std::function<std::vector<Values>(const PixelFormat&)> furtherCases = [](const PixelFormat&) {
        return std::vector<Values>{};
    };

    OperationGroup group = OperationGroup::Moves; ///< the point and window templates set their own
    std::function<Geometry(const Task&)> geometry = always(Geometry::Kept);
    /// If the step picks a sample type: the factor from an input value to the result that means the same.
    std::function<std::optional<double>(const Task&)> typeScale = [](const Task&) { return std::nullopt; };
    /// Whether floats outside 0 to 1 are lost in an integer result, although clamping is not the step's
    /// purpose.
    bool clipsFloats = false;
    /// Whether the result's values measure something else than the input's, so that no calibration holds.
    bool replacesValues = false;
    /// Whether a colour's error counts in proportion to the result's alpha, since it is divided by that.
    bool weighsTolerance = false;
    /// Whether a band must make the very slices that Task::band names, and not one for each that it holds.
    bool picksSlices = false;
    /// The values that do the like on an image of another size, which has no named axes.
    std::function<Values(const Task&, const ImageShape&)> valuesOnSize;
    /// The values that choose a rectangle of the input, if the step takes one.
    std::function<Values(const Region&)> valuesForRectangle;
    std::function<std::optional<StepFinding>(const StepReport&)> finding = always(std::nullopt);

    // What fusion needs to know. The templates set these.
    std::function<std::optional<Shift>(const Task&)> shift = always(std::nullopt);
    std::function<std::optional<PointCall>(const PlanContext&)> pointCall = always(std::nullopt);
    /// A plan on the template of kernels/window, with the same bits as that of "auto".
    std::function<std::optional<Plan>(const PlanContext&)> planOnTile = always(std::nullopt);

    // declaredIn and checkSource are null unless a parameter is a Source. Their values hold its text.
    /// The further parameters that the kernel's text declares, as far as it can be read.
    std::function<std::vector<Parameter>(const Values&)> declaredIn;
    /// Throws a build error, with its line, if the kernel's text declares something wrongly.
    std::function<void(const Values&)> checkSource;

    bool clips(const ImageShape& input, const ImageShape& output) const {
        return clipsFloats && input.format.isFloat() && !output.format.isFloat();
    }
    /// Whether the operation runs code that the user wrote.
    bool takesSource() const { return declaredIn != nullptr; }
    /// `parameters`, and those that a user's kernel in `values` declares. It does not throw.
    std::vector<Parameter> parametersFor(const Values& values) const;
    /// The variants' names, after "auto".
    std::vector<std::string> variantNames() const;
    /// variant() and parameter() throw a usage error for an unknown name, and suggest the nearest one.
    const Variant& variant(std::string_view variantName) const;
    const Parameter& parameter(std::string_view key) const;
    /// Parses the text given for a key. A key that a user's kernel may declare is a number or else an image's
    /// name, and task() checks it against the kernel's text.
    Value parseValue(std::string_view key, std::string_view text) const;
    /// Checks `values` and adds the defaults.
    Task task(const Values& values, const ImageShape& input) const;
    Task task(const Step& step, const ImageShape& input) const;
    /// Like outputShape, but the task may be on a band.
    ImageShape resultShape(const Task& task) const;
};

} // namespace gridlens
