"""The Fortran module."""

import textwrap

from api import Api, Call, Parameter, own_types
from vendors import NOTICE, filled

KINDS = {
    "int": "integer(c_int)",
    "unsigned int": "integer(c_int)",
    "int64_t": "integer(c_int64_t)",
    "size_t": "integer(c_size_t)",
    "float": "real(c_float)",
    "double": "real(c_double)",
    "resparDataType": "integer(c_int)",
    "resparComplex": "complex(c_float_complex)",
    "resparDoubleComplex": "complex(c_double_complex)",
    "resparApply_t": "type(c_funptr)",
    "resparLoggerCallback_t": "type(c_funptr)",
}
# The calls that respar.h renames.
SYMBOLS = {"resparGetVersion": "resparGetVersion_v2"}


def kind(api: Api, type_: str) -> str:
    return "integer(c_int)" if type_ in api.enums else KINDS.get(type_, "type(c_ptr)")


def attributes(api: Api, parameter: Parameter) -> str:
    if parameter.type == "const char *":
        return "character(kind=c_char), dimension(*), intent(in)"
    if not parameter.is_answer:
        return f"{kind(api, parameter.type)}, value"
    pointee = "int" if parameter.name == "valueType" else parameter.type.removesuffix("*").strip()
    return f"{kind(api, pointee)}, intent(out)"


def continued(text: str, indent: int) -> str:
    lines = textwrap.wrap(text, 118, initial_indent=" " * indent, subsequent_indent=" " * (indent + 4))
    return " &\n".join(lines)


def interface(api: Api, call: Call) -> str:
    name = f"respar{call.name}"
    groups: dict[str, list[str]] = {}
    for parameter in call.parameters:
        groups.setdefault(attributes(api, parameter), []).append(parameter.name)
    head = "subroutine" if call.result == "void" else f"{kind(api, call.result)} function"
    arguments = ", ".join(it.name for it in call.parameters)
    lines = [
        continued(f'{head} {name}({arguments}) bind(c, name="{SYMBOLS.get(name, name)}")', 8),
        " " * 12 + "import",
    ]
    lines += [continued(f"{shared} :: {', '.join(names)}", 12) for shared, names in groups.items()]
    return "\n".join([*lines, " " * 8 + "end " + head.split()[-1]])


def module(api: Api) -> str:
    constants = api.constants | {
        f"RESPAR_{item}": value for items in api.enums.values() for item, value in items.items()
    }
    # Calls that look alike cannot share an abstract interface: gfortran 12 then passes values by reference in all calls
    # but the first.
    interfaces = [interface(api, call) for call in map(own_types, api.generic + api.typed)]
    parts = {
        "NOTICE": NOTICE,
        "CONSTANTS": "\n".join(
            f"    integer(c_int), parameter :: {name} = {value}" for name, value in constants.items()
        ),
        "INTERFACES": "\n".join(interfaces),
    }
    return filled("respar.f90.in", parts)
