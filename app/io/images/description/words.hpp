#pragma once

#include "app/common/description.hpp"
#include "gpu/core/image.hpp"

// An image's Description in words, for people.
namespace gridlens::io {

// The names of a description's parts, worded to fit into a sentence.
Message pixelSizeName();
Message calibrationName();
Message displayTablesName();
Message noDataName();
Message geoTagsName();

/// "int16", as NumPy calls it.
std::string_view typeName(StoredType type);

/// The names of the parts that a description holds.
std::vector<Message> partNames(const Description& description);
/// "a, b, c"; the list must not be empty.
Message listOf(const std::vector<Message>& names);

/// "Channel", "Z" or "Time".
Message axisTitle(const StackAxis& axis);

struct DescriptionSection {
    Message title;
    std::vector<std::pair<Message, Message>> facts; ///< each a name and a value
};

std::vector<DescriptionSection> describeInWords(const Description& description, const ImageShape& shape);

} // namespace gridlens::io
