"""cairn.h as plain data, for the scripts that write each language's raw bindings."""
import os.path
import re
import subprocess
from dataclasses import dataclass, field
from pathlib import Path
from typing import Any, NamedTuple

from pycparser import CParser, c_ast, c_generator  # type: ignore[import]

HEADER = Path(__file__).resolve().parents[2] / "include/cairn/cairn.h"
# In place of the system's headers, which are full of their compiler's extensions.
STANDARD_TYPES = "typedef int int32_t, uint32_t, int64_t, uint64_t, size_t;"


class Type(NamedTuple):
    name: str  # "callback" for a function
    target: "Type | None" = None  # of a pointer, whose name is that of what it finally leads to
    const: bool = False


class Member(NamedTuple):
    name: str
    type: Type
    comment: str


class Enum(NamedTuple):
    comment: str
    words: dict[str, str]  # each value, as in "goal-blocked", and its comment


class Function(NamedTuple):
    result: Type
    parameters: list[Member]


@dataclass
class Header:
    handles: set[str] = field(default_factory=set)
    enums: dict[str, Enum] = field(default_factory=dict)
    structs: dict[str, list[Member]] = field(default_factory=dict)
    functions: dict[str, Function] = field(default_factory=dict)
    # For each struct that has an _INIT, the fields after its size that are not zero, as C expressions or "NAN".
    defaults: dict[str, dict[str, str]] = field(default_factory=dict)


def counter_of(member: Member, struct: list[Member]) -> str:
    """The field that says how long a list is."""
    singular = re.sub("s$", "", re.sub("ices$", "ex", re.sub("ies$", "y", member.name)))
    for name in (singular + "_count", "count"):
        if any(other.name == name for other in struct):
            return name
    raise ValueError(f"the list {member.name} needs a {singular}_count")


def parse(lines: list[str]) -> list[Any]:
    source = "\n".join([STANDARD_TYPES, "#line 1", *("" if line.startswith("#include") else line for line in lines)])
    expanded = subprocess.run(["cpp", "-undef", "-nostdinc"], input=source, stdout=subprocess.PIPE, encoding="utf-8",
                              check=True).stdout
    return list(CParser().parse(expanded).ext)


def type_of(node: Any) -> Type:
    if isinstance(node, c_ast.PtrDecl):
        target = type_of(node.type)
        return Type(target.name, target, "const" in node.quals)
    if isinstance(node, c_ast.FuncDecl):
        return Type("callback")
    return Type(" ".join(node.type.names), None, "const" in node.quals)


def comment_beside(node: Any, lines: list[str]) -> str:
    return str(lines[node.coord.line - 1].partition("///< ")[2])


def members_of(nodes: list[Any], lines: list[str]) -> list[Member]:
    return [Member(node.name, type_of(node.type), comment_beside(node, lines)) for node in nodes
            if type_of(node.type) != Type("void")]


def enum_of(typedef: Any, values: list[Any], lines: list[str]) -> Enum:
    if not isinstance(typedef, c_ast.Typedef) or any(value.value for value in values):
        raise ValueError(f"the enum of {values[0].name} must follow its typedef, and count from 0")
    prefix = os.path.commonprefix([value.name for value in values]).rpartition("_")[0] + "_"
    words = [value.name.removeprefix(typedef.name.upper() + "_").removeprefix(prefix) for value in values]
    return Enum(lines[typedef.coord.line - 2].partition("/// ")[2],
                {word.lower().replace("_", "-"): comment_beside(value, lines) for word, value in zip(words, values)})


def defaults_of(structs: dict[str, list[Member]], lines: list[str]) -> dict[str, dict[str, str]]:
    names = [name for name, members in structs.items() if members[0].name == "struct_size"]
    variables = parse(lines + [f"{name} initial_{name} = {name.upper()}_INIT;" for name in names])[-len(names):]
    defaults = {}
    for name, variable in zip(names, variables):
        texts = [c_generator.CGenerator().visit(value.expr if isinstance(value, c_ast.Cast) else value)
                 for value in variable.init.exprs]
        defaults[name] = {member.name: text for member, text in zip(structs[name][1:], texts[1:], strict=True)
                          if text not in ("0", "NULL", "0, 0, 0")}
    return defaults


def read_header() -> Header:
    lines = HEADER.read_text(encoding="utf-8").splitlines()
    header = Header()
    nodes = parse(lines)
    for before, node in zip(nodes, nodes[1:]):
        if isinstance(node, c_ast.FuncDef):
            continue
        if isinstance(node.type, c_ast.Enum):
            header.enums[before.name] = enum_of(before, node.type.values.enumerators, lines)
        elif isinstance(node.type, c_ast.FuncDecl):
            header.functions[node.name] = Function(type_of(node.type.type), members_of(node.type.args.params, lines))
        elif isinstance(node.type.type, c_ast.Struct):
            if node.type.type.decls:
                header.structs[node.name] = members_of(node.type.type.decls, lines)
            else:
                header.handles.add(node.name)
    header.defaults = defaults_of(header.structs, lines)
    return header
