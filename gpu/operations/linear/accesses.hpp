#pragma once

#include "gpu/operations/framework/work_item.hpp"

// What the work-items of linear's longer kernels load and store. Each follows its file in kernels/linear.
namespace gridlens::linear {

ItemScript blockAccesses(const Task& task, int wide, int high);
ItemScript localAccesses(const Task& task, int width);
ItemScript localWideAccesses(const Task& task, int width, int rows);
ItemScript vectorAccesses(int rows);
ItemScript stripAccesses(const Task& task, int rows, int halo);
ItemScript downAccesses(const Task& task, int rows, int run, int runs);
ItemScript acrossAccesses(const Task& task, int run, int runs);
ItemScript slidingRowsAccesses(const Task& task, int rows, std::size_t room);

} // namespace gridlens::linear
