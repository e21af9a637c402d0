#pragma once

#include <QByteArray>

#include <pugixml.hpp>

#include <string_view>
#include <vector>

// The XML inside image files.
namespace gridlens::io {

/// Parses `text`. Returns false if it is not XML, or is nested more deeply than any real description.
bool parseXml(const QByteArray& text, pugi::xml_document& document);
/// The document as UTF-8 text, without an XML declaration.
QByteArray xmlText(const pugi::xml_document& document);

/// Every element below `root`, each before its parent, so that any can be removed on the way.
std::vector<pugi::xml_node> elementsFromLeaves(const pugi::xml_node& root);

/// A name without its prefix.
inline std::string_view localName(std::string_view name) {
    return name.substr(name.find(':') + 1);
}

} // namespace gridlens::io
