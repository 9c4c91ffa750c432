"""What the Python package promises, read from its source.

The extension module is read through its stub, which the Python tests hold to the built module.
"""

import ast
import re
from collections.abc import Iterator
from pathlib import Path

PACKAGE = Path("python/queenside")


def promises() -> Iterator[str]:
    package = Module(PACKAGE)
    (exports,) = (node for node in package.body if name_of(node) == "__all__")
    assert isinstance(exports, ast.Assign)
    for name in ast.literal_eval(exports.value):
        yield from package.export(name, name)


def name_of(node: ast.stmt) -> str | None:
    match node:
        case ast.FunctionDef(name=name) | ast.ClassDef(name=name):
            return name
        case ast.AnnAssign(target=ast.Name(id=name)) | ast.Assign(targets=[ast.Name(id=name)]):
            return name
    return None


def is_private(name: str) -> bool:
    # Names such as `__len__` and `_repr_svg_` belong to protocols.
    return name.startswith("_") and not name.endswith("_")


class Module:
    def __init__(self, path: Path) -> None:
        files = (path / "__init__.py", path.with_suffix(".pyi"), path.with_suffix(".py"))
        self.file = next(file for file in files if file.exists())
        self.body = ast.parse(self.file.read_text()).body
        self.aliases = {
            name: node.value
            for node in self.body
            if isinstance(node, ast.Assign | ast.AnnAssign) and node.value
            if (name := name_of(node)) and "TypeVar" not in ast.unparse(node.value)
        }

    def export(self, public_name: str, name: str) -> Iterator[str]:
        """Describes a name, following relative imports to its definition."""
        for node in self.body:
            if name_of(node) == name:
                yield from self.describe(public_name, node)
            elif isinstance(node, ast.ImportFrom) and node.level and node.module:
                source = self.file.parents[node.level - 1].joinpath(*node.module.split("."))
                for alias in node.names:
                    if (alias.asname or alias.name) == name:
                        yield from Module(source).export(public_name, alias.name)

    def describe(self, name: str, node: ast.stmt) -> Iterator[str]:
        match node:
            case ast.ClassDef():
                yield f"{name}: class"
                for base in node.bases:
                    yield f"{name}: derives from {self.spell(base)}"
                for member in node.body:
                    if (member_name := name_of(member)) and not is_private(member_name):
                        yield from self.describe(f"{name}.{member_name}", member)
            case ast.AnnAssign():
                yield f"{name}: attribute {self.spell(node.annotation)}"
            case ast.FunctionDef() if "property" in map(ast.unparse, node.decorator_list):
                yield f"{name}: attribute {self.spell(node.returns)}"
            case ast.FunctionDef():
                yield from self.function(name, node)
            case _:
                yield f"{name}: attribute"

    def function(self, name: str, node: ast.FunctionDef) -> Iterator[str]:
        yield f"{name}: returns {self.spell(node.returns)}"
        if {"staticmethod", "classmethod"} & set(map(ast.unparse, node.decorator_list)):
            yield f"{name}: is called on the class"
        arguments = node.args
        positional = [
            parameter
            for parameter in arguments.posonlyargs + arguments.args
            if parameter.arg not in ("self", "cls")
        ]
        defaults = dict(zip(reversed(positional), reversed(arguments.defaults), strict=False))
        keywords = zip(arguments.kwonlyargs, arguments.kw_defaults, strict=True)
        defaults |= {parameter: default for parameter, default in keywords if default}

        # Each way to call is a line, so a new parameter passes only if it may be left out.
        required = [f"{p.arg}=" for p in arguments.kwonlyargs if p not in defaults]
        for count in range(sum(p not in defaults for p in positional), len(positional) + 1):
            call = [parameter.arg for parameter in positional[:count]] + required
            yield f"{name}: can be called with ({', '.join(call)})"
        for parameter in positional + arguments.kwonlyargs:
            subject = f"{name}({parameter.arg})"
            if parameter not in arguments.posonlyargs:
                yield f"{subject}: can be passed by keyword"
            default = defaults.get(parameter)
            if isinstance(default, ast.Constant) and default.value is not ...:
                yield f"{subject}: defaults to {default.value!r}"
            annotation = ast.parse(self.spell(parameter.annotation), mode="eval")
            for choice in self.choices(annotation.body):
                yield f"{subject}: accepts {choice}"

    def choices(self, annotation: ast.expr) -> list[str]:
        """Splits unions and literals, so that a parameter may come to accept more."""
        match annotation:
            case ast.BinOp(left, ast.BitOr(), right):
                return self.choices(left) + self.choices(right)
            case ast.Subscript(ast.Name("Literal"), values):
                literals = values.elts if isinstance(values, ast.Tuple) else [values]
                return [ast.unparse(literal) for literal in literals]
        return [ast.unparse(annotation)]

    def spell(self, annotation: ast.expr | None) -> str:
        """Spells a type with the module's aliases written out, since their names are private."""
        return re.sub(
            r"(?<![\w'.])\w+",
            lambda word: self.spell(self.aliases[word[0]]) if word[0] in self.aliases else word[0],
            ast.unparse(annotation) if annotation else "Any",
        )
