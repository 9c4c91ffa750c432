"""What the C and C++ headers promise, read with libclang."""

import ctypes
import re
import subprocess
from collections.abc import Iterator
from pathlib import Path

from clang.cindex import AccessSpecifier, Cursor, Diagnostic, Index, TranslationUnit
from clang.cindex import CursorKind as Kind

RECORDS = (Kind.STRUCT_DECL, Kind.CLASS_DECL, Kind.CLASS_TEMPLATE)
FUNCTIONS = (
    Kind.FUNCTION_DECL,
    Kind.FUNCTION_TEMPLATE,
    Kind.CXX_METHOD,
    Kind.CONSTRUCTOR,
    Kind.CONVERSION_FUNCTION,
)


def c_promises(shared_library: Path) -> Iterator[str]:
    library = ctypes.CDLL(str(shared_library.resolve()))
    header = Path("include/queenside.h")
    # Callers allocate every struct but the reports, so only those may grow.
    reports = re.findall(r"// Report: .*\n(?://.*\n)*typedef struct (\w+) \{", header.read_text())
    for cursor in declarations(header, "c", "c99"):
        name = cursor.spelling
        yield from describe(cursor, "")
        if cursor.kind == Kind.FUNCTION_DECL and hasattr(library, name):
            yield f"{name}: is exported by the shared library"
        elif cursor.kind == Kind.MACRO_DEFINITION and (value := tokens(cursor)[1:]):
            yield f"{name} = {' '.join(value)}"
        elif cursor.kind == Kind.STRUCT_DECL and cursor.is_definition() and name not in reports:
            yield f"{name}: has exactly {len(list(cursor.type.get_fields()))} fields"


def cpp_promises() -> Iterator[str]:
    for header in ("include/queenside.hpp", "include/NQueen.h"):
        for cursor in declarations(Path(header), "c++", "c++17"):
            if Path(cursor.location.file.name).name != "queenside.h":
                yield from describe(cursor, "")


def declarations(header: Path, language: str, standard: str) -> Iterator[Cursor]:
    """Yields the top-level declarations that come from the project's own headers."""
    # The libclang package has no system headers, so it borrows those of the compiler.
    probe = ["c++", "-x", language, "-E", "-v", "-"]
    log = subprocess.run(probe, input="", capture_output=True, text=True, check=True).stderr
    flags = [f"-isystem{folder}" for folder in re.findall(r"^ (/\S+)$", log, re.MULTILINE)]
    unit = Index.create().parse(
        header,
        ["-x", language, f"-std={standard}", *flags],
        options=TranslationUnit.PARSE_DETAILED_PROCESSING_RECORD,
    )
    for diagnostic in unit.diagnostics:
        if diagnostic.severity >= Diagnostic.Error:
            raise SystemExit(f"{header} does not compile: {diagnostic}")
    for cursor in unit.cursor.get_children():
        if cursor.location.file and cursor.location.file.name.startswith("include/"):
            yield cursor


def tokens(cursor: Cursor) -> list[str]:
    return [token.spelling for token in cursor.get_tokens()]


def describe(cursor: Cursor, scope: str) -> Iterator[str]:
    if cursor.access_specifier == AccessSpecifier.PRIVATE or cursor.spelling == "detail":
        return
    name, kind, children = scope + cursor.spelling, cursor.kind, list(cursor.get_children())
    if kind == Kind.NAMESPACE:
        for child in children:
            yield from describe(child, f"{name}::")
    elif kind in RECORDS and cursor.is_definition():
        yield f"{name}: class or struct"
        fields = [child for child in children if child.kind == Kind.FIELD_DECL]
        for position, field in enumerate(fields):
            if field.access_specifier != AccessSpecifier.PRIVATE:
                yield f"{name}: field {position} is {field.spelling}: {field.type.spelling}"
        for child in children:
            yield from describe(child, f"{name}::")
    elif kind == Kind.CXX_BASE_SPECIFIER:
        yield f"{scope.removesuffix('::')}: derives from {cursor.type.spelling}"
    elif kind == Kind.FRIEND_DECL:
        # A friend that is defined in its class is declared nowhere else.
        for child in children:
            if child.kind in FUNCTIONS and child.is_definition():
                yield from signatures(child, f"{scope}friend {child.spelling}")
    elif kind == Kind.ENUM_DECL:
        for child in children:
            if child.kind == Kind.ENUM_CONSTANT_DECL:
                yield f"{name}::{child.spelling} = {child.enum_value}"
    elif kind in (Kind.TYPEDEF_DECL, Kind.TYPE_ALIAS_DECL):
        yield f"{name}: names {cursor.underlying_typedef_type.spelling}"
    elif kind == Kind.VAR_DECL:
        yield f"{name}: {cursor.type.spelling}"
    elif kind == Kind.USING_DECLARATION:
        yield f"{name}: is inherited"
    elif kind in FUNCTIONS and not cursor.is_deleted_method():
        yield from signatures(cursor, name)


def signatures(function: Cursor, name: str) -> Iterator[str]:
    """Yields a line for each number of arguments, so that a new one with a default passes."""
    parameters = [child for child in function.get_children() if child.kind == Kind.PARM_DECL]
    required = sum("=" not in tokens(parameter) for parameter in parameters)
    suffix = " const" * function.is_const_method() + " static" * function.is_static_method()
    for count in range(required, len(parameters) + 1):
        types = ", ".join(parameter.type.spelling for parameter in parameters[:count])
        line = f"{name}({types}){suffix} -> {function.result_type.spelling}"
        yield line
        if function.type.spelling.endswith("noexcept"):
            yield f"{line}: is noexcept"
        if function.kind == Kind.CONSTRUCTOR and count == 1 and not function.is_explicit_method():
            yield f"{line}: is implicit"
