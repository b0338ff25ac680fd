"""The vendors' headers, and the manual's list of their calls."""

import re
import textwrap
import tomllib
from dataclasses import replace
from fnmatch import fnmatchcase
from pathlib import Path
from typing import Any

from api import Api, Call, Parameter, declaration, matches, own_types, real_types, with_types

HERE = Path(__file__).resolve().parent
TABLE = tomllib.loads((HERE / "vendors.toml").read_text())
NOTICE = "Generated from crates/respar-capi by headers/generate.py."


def wrapped(text: str, indent: str = "") -> str:
    """Breaks a line after its commas."""
    joined = text.replace(" ", "\0").replace(",\0", ", ")
    lines = textwrap.wrap(joined, 120, initial_indent=indent, subsequent_indent=indent + "    ", break_long_words=False)
    return "\n".join(lines).replace("\0", " ")


def prototype(prefix: str, call: Call) -> str:
    parameters = ", ".join(declaration(it.type, it.name) for it in call.parameters) or "void"
    return f"{declaration(call.result, prefix + call.name)}({parameters})"


class Vendor:
    def __init__(self, prefix: str, api: Api) -> None:
        self.prefix = prefix
        self.api = api
        self.table: dict[str, Any] = TABLE[prefix]
        # The stem of each kind of info's calls, and its type.
        self.infos = {stem: f"{stem}Info_t" for stem in self.table["infos"]} | {"color": f"{prefix}ColorInfo_t"}

    def has(self, name: str) -> bool:
        return not matches(name, TABLE["own"] + self.table["lacks"])

    def calls(self) -> list[tuple[Call, Call]]:
        """Each of the vendor's, with ours that it calls."""
        ours = {call.name: call for call in self.api.generic + self.api.typed}
        pairs = []
        for name in filter(self.has, ours):
            renamed = [to for pattern, to in self.table.get("renamed", {}).items() if fnmatchcase(name, pattern)]
            target = ours[renamed[0].format(name) if renamed else name]
            pairs.append((self.spelled(replace(target, name=name)), target))
        for stem in self.infos:
            for verb in ("Create", "Destroy"):
                target = ours[f"{verb}Info"]
                pairs.append((self.spelled(replace(target, name=f"{verb}{stem.capitalize()}Info")), target))
        return pairs

    def spelled(self, call: Call) -> Call:
        """In the vendor's types."""
        parameters = list(call.parameters)
        for at, it in enumerate(parameters):
            for pattern, type_ in (TABLE["parameters"] | self.table["parameters"]).items():
                if fnmatchcase(f"{call.name}.{it.name}", pattern):
                    parameters[at] = replace(it, type=type_)
        if ignored := self.table.get("ignored", {}).get(call.name):
            parameters.append(Parameter(ignored, "void *"))
        types = {name: self.renamed(name) for name in [*self.api.enums, *self.api.objects, "resparLoggerCallback_t"]}
        types |= self.table["types"] | {"resparDataType": self.table["types"]["DataType"]}
        types |= {"T": self.table["types"].get(call.letter)} | real_types(call.letter)
        for stem, type_ in self.infos.items():
            if stem in call.name.lower().replace("csr2csru", "csru2csr"):
                types["resparInfo_t"] = type_
        return with_types(replace(call, parameters=tuple(parameters)), types)

    def renamed(self, name: str) -> str:
        return name.replace("respar", self.prefix)

    def type_definitions(self, used: set[str]) -> list[str]:
        tags = {self.renamed(name): self.renamed(tag) for name, tag in self.api.objects.items()}
        tags |= {type_: type_.removesuffix("_t") for type_ in self.infos.values()}
        lines = []
        for name, tag in tags.items():
            is_untyped = matches(name.removeprefix(self.prefix).removesuffix("_t"), self.table["untyped_objects"])
            pointee = re.sub(r"\w+$", "void" if is_untyped else r"struct \g<0>", tag)
            lines += [f"typedef {pointee} *{name};"] if name in used else []
        if f"{self.prefix}LoggerCallback_t" in used:
            lines.append(f"typedef resparLoggerCallback_t {self.prefix}LoggerCallback_t;")
        return lines

    def enums(self) -> list[str]:
        own = ("Vendor", "DeviceKind", "GraphTest", "Solver*", "Preconditioner", "Flaw", "CallbackKind")
        enums = {
            name[len("respar") : -len("_t")]: {item: value for item, value in items.items() if self.has(item)}
            for name, items in self.api.enums.items()
            if self.has(name)
        }
        for name, items in self.table["enumerators"].items():
            enums[name] = enums.get(name, {}) | items
        return [
            "typedef enum {\n"
            + ",\n".join(f"    {self.prefix.upper()}_{item} = {value}" for item, value in items.items())
            + f"\n}} {self.prefix}{name}_t;\n"
            for name, items in enums.items()
            if not matches(name, own)
        ]

    def wrapper(self, theirs: Call, target: Call) -> str:
        ours = own_types(target)
        arguments = []
        for given, needed in zip(theirs.parameters, ours.parameters):
            if needed.type.endswith("Complex"):
                arguments.append(f"respar_{needed.type.removeprefix('respar')}_({given.name}.x, {given.name}.y)")
            elif (
                needed.type.endswith("_t")
                and given.type != needed.type
                or needed.type.endswith("_t *")
                and given.type != needed.type
            ):
                arguments.append(f"({needed.type}){given.name}")
            else:
                arguments.append(given.name)
        unused = "".join(f"    (void){it.name};\n" for it in theirs.parameters[len(arguments) :])
        cast = f"({theirs.result})" if theirs.result != ours.result else ""
        call = f"return {cast}(respar{ours.name})({', '.join(arguments)});"
        return (
            wrapped(f"static inline {prototype(self.prefix, theirs)} {{")
            + f"\n{unused}    resparFollow(RESPAR_VENDOR_{self.prefix.upper()});\n{wrapped(call, '    ')}\n}}"
        )

    def header(self) -> str:
        pairs = self.calls()
        used = {word for call, _ in pairs for it in call.parameters for word in re.findall(r"\w+", it.type)}
        parts = {
            "NOTICE": NOTICE,
            "TITLE": self.table["title"],
            "GUARD": f"RESPAR_{self.prefix.upper()}_H",
            "UP": "../" * (2 + self.table["path"].count("/")),
            "TOOLKIT": self.toolkit(),
            "MACROS": "\n".join(f"#define {name} {value}".strip() for name, value in self.table["macros"].items()),
            "TYPES": "\n".join([*self.type_definitions(used), "", *self.enums()]),
            "CALLS": "\n".join(self.wrapper(*pair) for pair in pairs),
        }
        return filled("vendor.h.in", parts)

    def toolkit(self) -> str:
        """Takes the runtime's types from its headers, and stands in for them where there are none."""
        short, upper = ("cu", "CUDA") if self.prefix == "cusparse" else ("hip", "HIP")
        names = {
            "cu": short,
            "cuda": upper.lower(),
            "CUDA": upper,
            "STREAM": "CUstream_st" if short == "cu" else "ihipStream_t",
        }
        return filled(f"{upper.lower()}.h.in", {"STAND_INS": filled("stand_ins.h.in", names).strip()}).strip()


def filled(template: str, parts: dict[str, str]) -> str:
    return re.sub(r"@(\w+)@", lambda name: parts[name[1]], (HERE / "templates" / template).read_text())


def list_of_calls(vendors: list[Vendor]) -> str:
    """A row for each call, where the letters of its types are in brackets."""
    rows: dict[str, list[list[str]]] = {}
    for column, vendor in enumerate(vendors):
        for call, _ in vendor.calls():
            is_typed = call.letter not in ("", "X")
            stem = "?" + call.name[1:] if is_typed else call.name
            rows.setdefault(stem, [[] for _ in vendors])[column].append(call.letter if is_typed else "yes")
    lines = []
    for stem, columns in sorted(rows.items(), key=lambda row: re.sub("^[?X]", "", row[0]).lower()):
        state = next(state for state, patterns in TABLE["states"].items() if matches(stem.replace("?", "D"), patterns))
        name = f"*t*`{stem[1:]}`" if stem.startswith("?") else f"`{stem}`"
        lines.append(f"| {name} | {' | '.join(' '.join(letters) for letters in columns)} | {state} |")
    titles = " | ".join(vendor.table["title"] for vendor in vendors)
    return filled("calls.md.in", {"NOTICE": NOTICE, "TITLES": titles, "ROWS": "\n".join(lines)})
