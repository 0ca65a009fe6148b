#include "editor/headless/import/tiled/Element.h"
#include "engine/runtime/support/JsonField.h"
#include "engine/runtime/support/ReadFile.h"
#include "engine/runtime/support/Text.h"

#include <QStringDecoder>
#include <QStringEncoder>
#include <QXmlStreamReader>

#include <cairn/Types.h>

namespace cairn::tiled {
namespace {

constexpr std::size_t deepestNesting = 64;

std::uint32_t gidAttribute(QXmlStreamReader& xml) {
    const QXmlStreamAttributes attributes = xml.attributes();
    bool ok = true;
    const std::uint32_t gid = attributes.hasAttribute("gid") ? attributes.value("gid").toUInt(&ok) : 0;
    if (!ok) xml.raiseError("\"gid\" must be a tile's number");
    return gid;
}

Element fromXml(const std::string& text, const std::string& file) {
    QStringDecoder utf8(QStringDecoder::Utf8);
    QString decoded = utf8.decode(QByteArrayView(text.data(), std::ssize(text)));
    if (utf8.hasError()) decoded = QString::fromLatin1(text.data(), std::ssize(text));
    // XML allows nothing before its declaration, but people leave blank lines there.
    const qsizetype start = decoded.indexOf(u'<');
    const qsizetype skippedLines = decoded.left(start).count(u'\n');
    QXmlStreamReader xml(decoded.remove(0, start));
    const auto line = [&] { return "line " + std::to_string(xml.lineNumber() + skippedLines); };

    QStringEncoder encoder(QStringEncoder::Utf8);
    std::string buffer;
    // Through one buffer, as a large map has millions of short names and values.
    const auto utf8Of = [&](QStringView view) {
        buffer.resize(std::max<std::size_t>(buffer.size(), encoder.requiredSpace(view.size())));
        return std::string(buffer.data(), encoder.appendToBuffer(buffer.data(), view));
    };
    Element document{"", file, ""};
    std::vector<Element*> open{&document};
    while (!xml.atEnd()) {
        xml.readNext();
        Element& parent = *open.back();
        if (xml.isDTD() && !xml.entityDeclarations().isEmpty()) {
            xml.raiseError("a Tiled file declares no XML entities");
        } else if (xml.isCharacters()) {
            parent.content += xml.text().toUtf8().toStdString();
        } else if (xml.isEndElement()) {
            open.pop_back();
        } else if (!xml.isStartElement()) {
            continue;
        } else if (open.size() > deepestNesting) {
            xml.raiseError("elements are nested more than 64 deep");
        } else if (xml.name() == u"tile" && (parent.tag == "data" || parent.tag == "chunk")) {
            parent.gids.push_back(gidAttribute(xml));
            xml.skipCurrentElement();
        } else {
            Element& element = parent.children.emplace_back(Element{utf8Of(xml.name()), file, line()});
            const QXmlStreamAttributes attributes = xml.attributes();
            for (const QXmlStreamAttribute& attribute : attributes)
                element.attributes.emplace(utf8Of(attribute.name()), utf8Of(attribute.value()));
            open.push_back(&element);
        }
    }
    if (xml.hasError()) throw FileError(file, line(), printable(xml.errorString().toStdString()));
    if (document.children.empty()) document.fail("the file holds no XML element");
    return std::move(document.children.front());
}

std::string scalarText(const nlohmann::json& value) {
    return value.is_string() ? value.get<std::string>() : value.dump();
}

/// Turns a JSON object into the element that the XML format would have had.
class JsonElements {
public:
    explicit JsonElements(std::string file) : file_(std::move(file)) {}

    Element convert(const nlohmann::json& value, const std::string& tag, const std::string& place) const {
        Element element{tag, file_, printable(place)};
        if (!value.is_object()) element.fail("expected an object");
        for (const auto& member : value.items())
            if (member.value().is_primitive() && !member.value().is_null() && member.key() != "data")
                element.attributes[member.key()] = scalarText(member.value());
        if (element.has("propertyType")) element.attributes["propertytype"] = element.text("propertyType");
        if (tag == "layer" && element.text("type", "tilelayer") != "tilelayer") element.tag = element.text("type");
        if (element.tag == "layer") element.children.push_back({"data", file_, element.place, element.attributes});
        for (const auto& member : value.items())
            if (!member.value().is_null())
                add(element, member.key(), member.value(), place + (place.empty() ? "" : ".") + member.key());
        return element;
    }

private:
    void add(Element& to, const std::string& key, const nlohmann::json& value, const std::string& place) const {
        static const std::map<std::string, std::string> itemTags{
            {"layers", "layer"},       {"tilesets", "tileset"}, {"objects", "object"},
            {"tiles", "tile"},         {"wangsets", "wangset"}, {"colors", "wangcolor"},
            {"wangtiles", "wangtile"}, {"terrains", "terrain"}, {"propertyTypes", "propertytype"}};
        const JsonField field(value, file_, place);
        Element& data = to.tag == "layer" ? to.children.front() : to;
        if (key == "data") {
            readData(data, field);
        } else if (key == "chunks") {
            addList(data, "chunk", value, place);
        } else if (key == "properties" || key == "members" || (key == "value" && value.is_object())) {
            addProperties(to, value, place);
        } else if (key == "value" && value.is_array()) {
            addItems(to, value, place);
        } else if ((key == "tiles" || key == "tileproperties") && value.is_object()) { // before Tiled 1.2
            for (const auto& member : value.items()) {
                Element tile = key == "tiles" ? convert(member.value(), "tile", place) : Element{"tile", file_, place};
                if (key != "tiles") addProperties(tile, member.value(), place);
                tile.attributes["id"] = member.key();
                to.children.push_back(std::move(tile));
            }
        } else if (const auto item = itemTags.find(key); item != itemTags.end()) {
            addList(to, item->second, value, place);
        } else if ((key == "wangid" || key == "terrain") && value.is_array()) {
            for (const nlohmann::json& colour : value)
                to.attributes[key] += scalarText(colour) + ",";
        } else if (key == "values" && value.is_array()) {
            for (const nlohmann::json& choice : value)
                to.children.push_back({"choice", file_, place, {{"value", scalarText(choice)}}});
        } else if (key == "tileset" || key == "grid" || key == "object" || key == "tileoffset" ||
                   key == "objectgroup") {
            to.children.push_back(convert(value, key, place));
        } else if (key == "image") {
            to.children.push_back({key,
                                   file_,
                                   place,
                                   {{"source", field.text()},
                                    {"trans", to.text("transparentcolor")},
                                    {"width", to.text("imagewidth")},
                                    {"height", to.text("imageheight")}}});
        } else if (key == "polyline" || key == "polygon") {
            std::string points;
            for (const JsonField& point : field.items())
                points += scalarText(point.require("x").json()) + "," + scalarText(point.require("y").json()) + " ";
            to.children.push_back({key, file_, place, {{"points", points}}});
        } else if (key == "text" || ((key == "point" || key == "ellipse" || key == "capsule") && to.flag(key, false))) {
            to.children.push_back({key, file_, place});
        }
    }

    void addList(Element& to, const std::string& tag, const nlohmann::json& list, const std::string& place) const {
        if (!list.is_array()) throw FileError(file_, printable(place), "expected a list");
        for (std::size_t i = 0; i < list.size(); ++i)
            to.children.push_back(convert(list[i], tag, place + "[" + std::to_string(i) + "]"));
    }

    /// A value that is written with no type, as a class's members are.
    Element untyped(const nlohmann::json& given, const std::string& tag, const std::string& place) const {
        const char* type = given.is_object()           ? "class"
                           : given.is_array()          ? "list"
                           : given.is_boolean()        ? "bool"
                           : given.is_number_integer() ? "int"
                           : given.is_number()         ? "float"
                                                       : "string";
        Element element{tag, file_, place, {{"type", type}}};
        if (given.is_structured())
            add(element, "value", given, place);
        else
            element.attributes["value"] = scalarText(given);
        return element;
    }

    void addItems(Element& to, const nlohmann::json& list, const std::string& place) const {
        to.attributes["type"] = "list";
        for (const nlohmann::json& item : list)
            to.children.push_back(item.contains("type") && item.contains("value") ? convert(item, "item", place)
                                                                                  : untyped(item, "item", place));
    }

    void addProperties(Element& to, const nlohmann::json& value, const std::string& place) const {
        Element properties{"properties", file_, place};
        if (value.is_object()) {
            for (const auto& member : value.items())
                properties.children.emplace_back(untyped(member.value(), "property", place)).attributes["name"] =
                    member.key();
        } else {
            addList(properties, "property", value, place);
        }
        to.children.push_back(std::move(properties));
    }

    static void readData(Element& data, const JsonField& field) {
        if (!field.json().is_array()) {
            data.content = field.text();
            return;
        }
        data.gids.reserve(field.json().size());
        for (const nlohmann::json& gid : field.json()) {
            if (!gid.is_number_unsigned() || gid.get<std::uint64_t>() > UINT32_MAX)
                field.fail("item " + std::to_string(data.gids.size()) + " is no tile's number: " + excerpt(gid.dump()));
            data.gids.push_back(gid.get<std::uint32_t>());
        }
    }

    std::string file_;
};

} // namespace

Element parseDocument(std::string bytes, const std::string& file, const std::string& rootTag) {
    const std::string text = decodeText(std::move(bytes));
    const std::string_view body = trimmed(text);
    if (body.empty()) throw FileError(file, "", "the file is empty");
    if (const std::size_t at = text.find("\n<<<<<<< "); at != std::string::npos)
        throw FileError(file, "line " + std::to_string(std::ranges::count(text.substr(0, at), '\n') + 2),
                        "the file holds git's conflict marks");
    const bool isJson = body.front() == '{';
    if (!isJson && body.front() != '<')
        throw FileError(file, "", "this is no Tiled " + rootTag + ": it is neither XML nor a JSON object");
    Element root = isJson ? JsonElements(file).convert(parseJson(text, file), rootTag, "") : fromXml(text, file);
    const std::string found = isJson ? root.text("type", rootTag) : root.tag;
    if (found != rootTag) root.fail("expected a Tiled " + rootTag + ", but found " + excerpt(found));
    return root;
}

} // namespace cairn::tiled
