#include "app/io/images/description/xmp.hpp"

#include "app/io/images/description/xml.hpp"

#include <QRegularExpression>

#include <functional>

namespace gridlens::io {
namespace {

/// XMP writes a property as an attribute or as an element.
struct XmpProperty {
    pugi::xml_node element;
    pugi::xml_attribute attribute; ///< null if the property is the element itself
    QString name;                  ///< its namespace and then its own name: prefixes differ between programs

    const char* value() const { return attribute ? attribute.value() : element.child_value(); }
    void remove() {
        attribute ? element.remove_attribute(attribute) : element.parent().remove_child(element);
    }
};

/// Lets `edit` change or remove each property, and returns the new text.
QByteArray editXmp(const QByteArray& xmp, const std::function<void(XmpProperty&)>& edit) {
    pugi::xml_document document;
    if (!parseXml(xmp, document)) {
        return {};
    }
    const std::vector<pugi::xml_node> elements = elementsFromLeaves(document);
    QMap<QString, QString> namespaces;
    for (const pugi::xml_node& element : elements) {
        for (const pugi::xml_attribute& attribute : element.attributes()) {
            if (const QString name = attribute.name(); name.startsWith("xmlns:")) {
                namespaces[name.section(':', 1)] = attribute.value();
            }
        }
    }
    const auto fullName = [&](const QString& name) {
        return namespaces.value(name.section(':', 0, 0)) + ' ' + name.section(':', -1);
    };
    for (const pugi::xml_node& element : elements) {
        for (const pugi::xml_attribute& attribute :
             std::vector(element.attributes_begin(), element.attributes_end())) {
            if (!std::string_view(attribute.name()).starts_with("xmlns")) {
                XmpProperty property{element, attribute, fullName(attribute.name())};
                edit(property);
            }
        }
        XmpProperty property{element, {}, fullName(element.name())};
        edit(property);
    }
    return xmlText(document);
}

const QRegularExpression& locationNames() {
    static const QRegularExpression names(
        "(^|[ :])(GPS|Location|Country|City$|State$|Province-?State$|Sub-?location$)|"
        "(Latitude|Longt?itude|Altitude)$",
        QRegularExpression::CaseInsensitiveOption);
    return names;
}

/// Removes the properties whose names match, and returns whether there were any.
bool removeProperties(QByteArray& xmp, const QRegularExpression& names) {
    bool removed = false;
    xmp = editXmp(xmp, [&](XmpProperty& property) {
        if (property.name.contains(names)) {
            property.remove();
            removed = true;
        }
    });
    return removed;
}

/// Whatever its name, a long run of Base64 is a file inside the packet.
bool isEmbeddedFile(const QString& value) {
    static const QRegularExpression base64(R"(^\s*+(data:[^,]{1,60},)?[A-Za-z0-9+/=\r\n]{200})");
    return value.contains(base64);
}

} // namespace

QByteArray cleanXmp(const QByteArray& packet) {
    static const QRegularExpression outdated(
        "Thumbnail|Preview|/g/img/ |HasExtendedXMP$|hdr-gain-map|HDRGainMap|"
        "ns.google.com/photos/(dd/|1.0/(image|depthmap|container|camera|audio))|"
        "/tiff/1.0/ (Orientation|[XY]Resolution|ResolutionUnit)$");
    return editXmp(packet, [](XmpProperty& property) {
        if (property.name.contains(outdated) || isEmbeddedFile(property.value())) {
            property.remove();
        }
    });
}

void removeXmpRegions(QByteArray& xmp) {
    static const QRegularExpression regions(
        " (Regions|RegionInfo|ImageRegion|SubjectArea|SubjectLocation|FocalPlane[XY]Resolution)$|/panorama/ |"
        "/camera-raw-settings/1.0/ (Has)?Crop");
    removeProperties(xmp, regions);
}

bool removeXmpLocation(QByteArray& xmp) {
    return removeProperties(xmp, locationNames());
}

bool namesLocation(const QString& name) {
    return name.contains(locationNames());
}

QByteArray xmpPacket(QByteArray xmp, const ImageShape& shape) {
    xmp = editXmp(xmp, [&](XmpProperty& property) {
        const QString& name = property.name;
        const bool isWidth = name.endsWith("/tiff/1.0/ ImageWidth") || name.endsWith(" PixelXDimension");
        if (isWidth || name.endsWith("/tiff/1.0/ ImageLength") || name.endsWith(" PixelYDimension")) {
            const int side = isWidth ? shape.width : shape.height;
            property.attribute ? property.attribute.set_value(side) : property.element.text().set(side);
        }
    });
    return xmp.isEmpty() ? xmp
                         : "<?xpacket begin=\"\xef\xbb\xbf\" id=\"W5M0MpCehiHzreSzNTczkc9d\"?>" + xmp +
                               "<?xpacket end=\"w\"?>";
}

std::vector<std::pair<QString, QString>> xmpInWords(const QByteArray& xmp) {
    QMap<QString, QStringList> values;
    editXmp(xmp, [&](const XmpProperty& property) {
        // The entries of a list stand under the name of the property that holds it.
        pugi::xml_node owner = property.element;
        while (!property.attribute && std::string_view(owner.name()).starts_with("rdf:")) {
            owner = owner.parent();
        }
        const QString name = property.attribute ? property.attribute.name() : owner.name();
        if (*property.value() != '\0' && !name.startsWith("rdf:") && !name.startsWith("x:") &&
            !name.startsWith("xml")) {
            values[name].prepend(property.value());
        }
    });
    std::vector<std::pair<QString, QString>> facts;
    for (const auto& [name, texts] : values.asKeyValueRange()) {
        facts.emplace_back(name, texts.join(", "));
    }
    return facts;
}

} // namespace gridlens::io
