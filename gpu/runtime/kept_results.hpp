#pragma once

#include "gpu/runtime/buffers.hpp"

namespace gridlens {

/// The result of each step of a pipeline, in a buffer of its own, so that a later run can start from it.
class KeptResults {
public:
    using Counts = std::map<std::string, std::vector<std::uint64_t>>;

    explicit KeptResults(Buffers& buffers) : buffers_(buffers) {}

    /// For each plan, a key that stands for the input and for all plans up to that one.
    static std::vector<std::string> keysOf(const HostImage& input, const std::vector<Plan>& plans);
    /// How many leading steps, up to `most`, can be skipped because the result after them is kept. A step
    /// runs anyway if a step that is not skipped takes its result as an earlier one.
    std::size_t stepsDone(const std::vector<std::string>& keys, const std::vector<Plan>& plans,
                          std::size_t most) const;
    /// What a step counted when it made the result for `key`; nothing if that is not known.
    Counts counts(std::size_t step, const std::string& key) const;
    const cl::Buffer& result(std::size_t step) const { return kept_.at(step).buffer; }

    /// Gives a step a buffer to write to, whose old content is forgotten.
    void reserve(std::size_t step, std::size_t bytes);
    /// Like reserve(), but takes a buffer that wraps the memory of `image`.
    void adopt(std::size_t step, const cl::Buffer& buffer, const HostImage& image);
    /// Marks a step's buffer as holding the result for `key`. Call it once the step has run.
    void confirm(std::size_t step, const std::string& key, Counts counts);
    /// Forgets any result that lies in this image, which is about to be written.
    void release(const HostImage& image);
    /// Frees the results of this step and all later ones.
    void freeFrom(std::size_t step) { kept_.resize(std::min(step, kept_.size())); }
    std::size_t bytesFrom(std::size_t step) const;

private:
    struct Kept {
        HostImage host; ///< the image that `buffer` wraps, if any. Declared first, to outlive it
        std::uint64_t revision = 0;
        cl::Buffer buffer;
        std::size_t bytes = 0;
        std::string key; ///< empty while the content is unknown
        Counts counts;

        void clear();
    };

    Kept& emptied(std::size_t step);

    Buffers& buffers_;
    std::vector<Kept> kept_;
};

} // namespace gridlens
