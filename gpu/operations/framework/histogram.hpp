#pragma once

#include "gpu/operations/framework/launches.hpp"

// The template for an operation that counts each channel's values in the whole image or stack, makes a table
// of results from that histogram, and looks each sample up in it; see kernels/histogram/bins.cl.
namespace gridlens {

/// The CPU's histograms of an image: one for each colour of each channel of a hyperstack.
class Histograms {
public:
    struct Channel {
        std::vector<std::uint32_t> bins;
        float low = 0; ///< the least finite value; only of floats
        float high = 0;
        float scale = 1;
    };

    Histograms(const HostImage& image, const Progress& progress);

    static std::size_t countFor(const ImageShape& shape);
    const std::vector<Channel>& channels() const { return channels_; }
    std::size_t channelOf(int slice, int colour) const;
    std::size_t binOf(double sample, const Channel& channel) const;

private:
    template <typename Visit>
    void forEachFinite(const HostImage& image, const Progress& progress, const Visit& visit);

    ImageShape shape_;
    std::vector<Channel> channels_;
};

/// The result for each bin of a channel, in stored units.
using TableMaker = std::function<std::vector<double>(const Histograms::Channel&, const PixelFormat&)>;

/// An Operation::reference.
void lookUpReference(const TableMaker& tableOf, const Task& task, const HostImage& input, HostImage& output,
                     const Progress& progress);

/// The kernel that makes the tables, with one work-group for each histogram.
struct TableKernel {
    std::string operation;
    std::string file;
    std::size_t localBytes = 0;
    std::string localName;
    std::vector<Argument> arguments; ///< those after `ranges`
};

/// Plans the variant naive, vector or rows. A band takes the whole input's histograms from the host.
Plan planLookUp(const PlanContext& context, const std::string& variant, const TableKernel& tables);

} // namespace gridlens
