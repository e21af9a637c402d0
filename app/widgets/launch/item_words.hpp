#pragma once

#include "app/widgets/launch/item_footprint.hpp"
#include "app/widgets/launch/launch_map.hpp"

#include <QCoreApplication>

namespace gridlens {

/// A work-item in words.
struct ItemWords {
    /// "(9, 2005)", or "9" in one dimension.
    static QString id(const std::vector<std::size_t>& numbers);
    static QString name(const ItemIds& ids);
    static QString place(const ItemIds& ids);
    /// The pixels and buffers of a footprint, in words; empty if it touches nothing.
    static QString touched(const Footprint& footprint, const ImageShape& image);

    Q_DECLARE_TR_FUNCTIONS(ItemWords)
};

} // namespace gridlens
