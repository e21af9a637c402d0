#include "app/io/images/description/xml.hpp"

#include <algorithm>
#include <sstream>

namespace gridlens::io {
namespace {

struct ElementCollector : pugi::xml_tree_walker {
    bool for_each(pugi::xml_node& node) override {
        constexpr int deepest = 100;
        if (node.type() == pugi::node_element) {
            elements.push_back(node);
        }
        return depth() < deepest;
    }

    std::vector<pugi::xml_node> elements;
};

} // namespace

bool parseXml(const QByteArray& text, pugi::xml_document& document) {
    ElementCollector collector;
    return document.load_buffer(text.constData(), text.size()) && document.traverse(collector);
}

QByteArray xmlText(const pugi::xml_document& document) {
    std::ostringstream text;
    document.save(text, "", pugi::format_raw | pugi::format_no_declaration, pugi::encoding_utf8);
    return QByteArray::fromStdString(text.str());
}

std::vector<pugi::xml_node> elementsFromLeaves(const pugi::xml_node& root) {
    ElementCollector collector;
    pugi::xml_node(root).traverse(collector);
    std::ranges::reverse(collector.elements);
    return collector.elements;
}

} // namespace gridlens::io
