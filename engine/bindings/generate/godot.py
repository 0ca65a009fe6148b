"""Prints the functions of cairn.h that the Godot add-on calls, and their structs, as godot/native/Fields.h has it."""
import re
from pathlib import Path
from textwrap import indent

from header import Header, Type, counter_of, read_header

ADDON = Path(__file__).resolve().parents[1] / "godot/addon"
OWN_TYPES = ("cairn_vector", "cairn_location")  # they are Godot's vectors


def spell(type: Type) -> str:
    return (spell(type.target) + "*" if type.target else type.name) + (" const" if type.const else "")


def fields(name: str, header: Header) -> str:
    struct = header.structs[name]
    lists = {member.name: counter_of(member, struct) for member in struct
             if (target := member.type.target) and target.name not in header.handles and spell(target) != "char const"}
    visits = [f'visit(key<"{member.name}">(), &{name}::{member.name}'
              + (f", &{name}::{lists[member.name]});" if member.name in lists else ");")
              for member in struct if member.name not in ("struct_size", "tag", *lists.values())]
    return "\n".join([
        f"template <> struct Fields<{name}> {{",
        f"    static constexpr bool isPlain = {str(not any(member.type.target for member in struct)).lower()};",
        f"    static {name} initial() {{ return {name.upper() + '_INIT' if name in header.defaults else '{}'}; }}",
        "    static void each(auto visit) {", indent("\n".join(visits), " " * 8), "    }", "};"])


def call(method: str, header: Header) -> str:
    """A method that ends in `_positions` gives only those of its function's result, and takes their transform last."""
    name = "cairn_" + method.removesuffix("_positions")
    function = header.functions[name]
    lines, passed, answers, parameters = [], [], {}, list(function.parameters)
    while parameters:
        own, type, _ = parameters.pop(0)
        target, counted = type.target, bool(parameters) and parameters[0].name in ("count", "size")
        if counted and target and not target.const and target.target:
            lines += [f"{spell(target)} {own}{{}};", f"int32_t {parameters.pop(0).name}{{}};"]
            passed += ["&" + own, "&count"]
            answers[own] = f"answerOf({own}, count)"
        elif counted and target:
            take = "nextBytes" if target.name == "void" else f"nextList<{spell(target._replace(const=False))}>"
            lines += [f"const auto [{own}, {(size := parameters.pop(0).name)}] = given.{take}();"]
            passed += [own, size]
        elif not target or target.const or (target.name in header.handles and not target.target):
            lines += [f"const auto {own} = given.next<{spell(type)}>();"]
            passed += [own]
        elif target.name == "cairn_result":
            passed += ["sharedResult()"]
            answers[own] = "positionsOf(given)" if method.endswith("_positions") else "answerOf(*sharedResult())"
        else:
            start = f"Fields<{target.name}>::initial()" if target.name in header.defaults else "{}"
            lines += [f"{spell(target)} {own} = {start};"]
            passed += ["&" + own]
            answers[own] = (f"objectOf({own})" if target.name in header.handles
                            else f"answerOf(*{own})" if target.target and target.name != "char" else f"answerOf({own})")
    lines += [f"check({name}({', '.join(passed)}));"]
    if len(answers) > 1:
        lines += ["Variant all(GDEXTENSION_VARIANT_TYPE_DICTIONARY);",
                  *(f'all.entry(key<"{own}">()) = {answer};' for own, answer in answers.items()), "return all;"]
    else:
        lines += [f"return {next(iter(answers.values()), 'answerOf(1)')};"]
    return f'{{"{method}", [](Arguments& given) {{\n' + indent("\n".join(lines), "    ") + "\n}},"


def main() -> None:
    header = read_header()
    scripts = "".join(script.read_text(encoding="utf-8") for script in ADDON.rglob("*.gd"))
    used = set(re.findall(r"CairnNative\.(\w+)", scripts)) - {"error_message"}
    print("// Generated from cairn.h.\n#pragma once\nnamespace cairn::godot {")
    for name in header.structs:
        if name not in (*OWN_TYPES, "cairn_request_options"):
            print(fields(name, header))
    print("inline constexpr Call allCalls[] = {")
    for name in sorted(used):
        print(call(name, header))
    print("};\n}")


if __name__ == "__main__":
    main()
