"""Prints the enums and structs of cairn.h as JavaScript, in the terms of web/src/wasm/layout.js."""
from header import Header, Member, Type, counter_of, read_header

PRIMITIVES = {
    "double": "double", "size_t": "unsigned", "int32_t": "int", "uint32_t": "unsigned", "int64_t": "long",
    "uint64_t": "long", "cairn_bool": "bool", "cairn_optional": "optional",
}


def camel(name: str) -> str:
    first, *rest = name.removeprefix("cairn_").split("_")
    return first + "".join(word.capitalize() for word in rest)


def words_name(enum: str) -> str:
    return enum.removeprefix("cairn_").upper() + "_WORDS"


def layout_of(type: Type, header: Header) -> str:
    if type.target:
        return "c.text" if type.name == "char" else "c.unsigned"
    if type.name in header.enums:
        return f"c.word({words_name(type.name)})"
    return camel(type.name) if type.name in header.structs else f"c.{PRIMITIVES[type.name]}"


def field(member: Member, struct: list[Member], header: Header) -> str:
    name, target = camel(member.name), member.type.target
    if member.type.name in header.handles:
        name += "Handle"  # the caller's own key holds an object
    # Points stay an address, since answers.js reads them faster than a list would.
    elif target and (target.target or target.name not in ("char", "void", "callback", "cairn_point")):
        return f'{name}: c.list({layout_of(target, header)}, "{camel(counter_of(member, struct))}")'
    return f"{name}: {layout_of(member.type, header)}"


def default(member: Member, text: str, header: Header) -> str:
    if member.type.name in header.enums:
        text = f"{words_name(member.type.name)}[{text}]"
    value = "true" if member.type.name == "cairn_bool" else "null" if text == "NAN" else text
    return f"{camel(member.name)}: {value}"


def listed(items: list[str]) -> str:
    return "\n" + "".join(f"    {item},\n" for item in items)


def main() -> None:
    header = read_header()
    print('// Generated from cairn.h.\nimport * as c from "./layout.js";')
    for name, enum in header.enums.items():
        words = listed([f'"{word}"' for word in enum.words])
        print(f"\nexport const {words_name(name)} = /** @type {{const}} */ ([{words}]);")
    for name, struct in header.structs.items():
        arguments = [[field(member, struct, header) for member in struct]]
        if defaults := header.defaults.get(name):
            arguments.append([default(member, defaults[member.name], header)
                              for member in struct if member.name in defaults])
        objects = ", ".join("{" + listed(items) + "}" for items in arguments)
        print(f"\nexport const {camel(name)} = c.struct({objects});")


if __name__ == "__main__":
    main()
