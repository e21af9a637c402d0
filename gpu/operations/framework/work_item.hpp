#pragma once

#include "gpu/operations/framework/operation.hpp"

// How a variant declares its loads and stores: it acts out one work-item of its kernel, without the values.
// A trace finds the same of any kernel, so only those declare them that lessons show without Oclgrind.
namespace gridlens {

/// Records the accesses of one work-item. It reads the launch's first argument and writes the second, in the
/// work-item's slice. As in the kernels, reads beyond an edge repeat it, and writes beyond it are left out.
///
/// Each call is one instruction, so all work-items of a launch must make the same calls. Put what only some
/// of them do into when() or share().
class WorkItem {
public:
    WorkItem(const Launch& launch, const Size3& place, const ImageShape& from, const ImageShape& to);

    const ImageShape& from() const { return from_; }
    const ImageShape& to() const { return to_; }
    /// The work-item's place in the grid, or its tile's place if a whole work-group makes one tile.
    int x() const { return place_[0]; }
    int y() const { return place_[1]; }
    int z() const { return place_[2]; }
    /// The work-item's index among those that have work, counted along x first.
    std::size_t number() const { return number_; }
    /// The work-item's index in a group that makes one tile, and that group's size; otherwise 0 and 1.
    int inGroup() const { return inGroup_; }
    int groupItems() const { return groupItems_; }
    const ItemBlock& size() const { return launch_.item; }
    /// The pixels that the work-item makes, if Launch::item holds whole ones.
    Region block() const;

    template <typename Work>
    void when(bool condition, const Work& work) {
        const bool before = active_;
        active_ = before && condition;
        work();
        active_ = before;
    }
    /// Calls `work(i)` for this work-item's indices below `count`. The group's work-items take them in turn.
    template <typename Work>
    void share(int count, const Work& work) {
        for (int first = 0; first < count; first += groupItems_) {
            when(first + inGroup_ < count, [&] { work(first + inGroup_); });
        }
    }

    void load(BufferKind buffer, std::size_t offset, std::size_t bytes);
    void store(BufferKind buffer, std::size_t offset, std::size_t bytes);
    /// Loads from the table that is the launch's argument of this name.
    void readTable(std::string_view argument, std::size_t offset, std::size_t bytes);

    /// One access to a row, seen as units of `bytes` each, such as chunks. The last may end in the padding.
    void readUnit(int unit, int row, std::size_t bytes);
    void writeUnit(int unit, int row, std::size_t bytes);
    /// Accesses to `count` adjacent units, from `count` × `index` on. They may fill the row's last chunk.
    void readUnits(int index, int count, int row, std::size_t bytes);
    void writeUnits(int index, int count, int row, std::size_t bytes);
    /// The loads of load_block in kernels/common/blocks.cl.
    void readBlock(int index, int row, int pixels);

    void readSample(int column, int row, int channel);
    /// Stores one sample of the work-item's own pixel.
    void writeSample(int channel);
    /// Whole pixels, with one access for each sample.
    void readPixel(int column, int row);
    void readWindow(int radiusX, int radiusY);
    void writePixel();
    void movePixel(int column, int row);

    /// For plain loops along rows, whose accesses are as wide as the compiler likes: each row's bytes count
    /// as one access, however often the loops pass them.
    void readStretches(const Region& pixels);
    void writeStretches();

    /// The byte offset of a row of the work-item's slice.
    std::size_t rowStart(const ImageShape& shape, int row) const;

    std::vector<Access> takeAccesses() { return std::move(accesses_); }

private:
    void note(BufferKind buffer, bool writes, std::size_t offset, std::size_t bytes);
    void read(std::size_t first, int row, std::size_t bytes);
    void write(std::size_t first, int row, std::size_t bytes, std::size_t rowEnd);

    const Launch& launch_;
    ImageShape from_;
    ImageShape to_;
    BufferKind source_;
    BufferKind target_;
    std::array<int, 3> place_{};
    std::size_t number_;
    int inGroup_ = 0;
    int groupItems_ = 1;
    bool active_ = true;
    std::uint32_t instruction_ = 0;
    std::vector<Access> accesses_;
};

/// The Access::offset of the first byte of the table that is this argument.
std::size_t tableStart(const Launch& launch, std::string_view argument);

/// Acts out one work-item of a kernel. It outlives the PlanContext, so it must capture by value.
using ItemScript = std::function<void(WorkItem&)>;

/// Sets Launch::accesses. The script only runs when somebody asks, and never for an idle work-item.
void declareAccesses(Launch& launch, const ImageShape& from, const ImageShape& to, ItemScript script);

} // namespace gridlens
