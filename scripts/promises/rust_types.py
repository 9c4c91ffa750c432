"""Spells the types of rustdoc's JSON without the private modules that they come from."""

from dataclasses import dataclass
from typing import Any

Json = Any


def tagged(node: Json) -> tuple[str, Json]:
    """Splits one of rustdoc's enums into its variant's name and contents."""
    return (node, None) if isinstance(node, str) else next(iter(node.items()))


@dataclass(frozen=True)
class Speller:
    paths: dict[str, Json]
    public_names: dict[int, str]
    self_type: str = "Self"

    def name(self, item: int) -> str:
        if item in self.public_names:
            return self.public_names[item]
        crate, *modules, name = self.paths[str(item)]["path"]
        if crate in ("std", "core", "alloc"):
            # Below its first level, the standard library moves items between releases.
            return "::".join(["std", *modules[:1], name])
        return f"{crate}::{name}"

    def path(self, path: Json) -> str:
        name = self.name(path["id"])
        match tagged(path["args"] or "none"):
            case "angle_bracketed", inner:
                parts = [self.type(argument) for argument in inner["args"]]
                parts += [f"{c['name']} = {self.type(c['binding'])}" for c in inner["constraints"]]
                return f"{name}<{', '.join(parts)}>" if parts else name
            case "parenthesized", inner:
                return name + self.call(inner["inputs"], inner["output"])
        return name

    def call(self, inputs: list[Json], output: Json) -> str:
        return f"({self.types(inputs)})" + (f" -> {self.type(output)}" if output else "")

    def types(self, nodes: list[Json]) -> str:
        return ", ".join(map(self.type, nodes))

    def bounds(self, nodes: list[Json]) -> str:
        return " + ".join(sorted(map(self.type, nodes)))

    def type(self, node: Json) -> str:
        """Spells a type, a generic argument or a bound."""
        match tagged(node):
            case "generic", "Self":
                return self.self_type
            case "generic" | "primitive" | "lifetime" | "outlives", name:
                return str(name)
            case "type" | "equality", inner:
                return self.type(inner)
            case "resolved_path", path:
                return self.path(path)
            case "borrowed_ref", inner:
                lifetime = f"{inner['lifetime']} " if inner["lifetime"] else ""
                return f"&{lifetime}{'mut ' * inner['is_mutable']}{self.type(inner['type'])}"
            case "tuple", members:
                return f"({self.types(members)})"
            case "slice", element:
                return f"[{self.type(element)}]"
            case "array", inner:
                return f"[{self.type(inner['type'])}; {inner['len']}]"
            case "trait_bound", inner:
                return ("?" if inner["modifier"] == "maybe" else "") + self.path(inner["trait"])
            case "impl_trait" | "constraint", bounds:
                return f"impl {self.bounds(bounds)}"
            case "dyn_trait", inner:
                traits = sorted(self.path(bound["trait"]) for bound in inner["traits"])
                return "dyn " + " + ".join(filter(None, [*traits, inner["lifetime"]]))
            case "qualified_path", inner:
                return f"{self.type(inner['self_type'])}::{inner['name']}"
            case "function_pointer", {"sig": signature}:
                return "fn" + self.call([t for _, t in signature["inputs"]], signature["output"])
        raise NotImplementedError(f"{__file__} needs a case for {node}")

    def generics(self, generics: Json) -> str:
        """Spells the parameters, then the bounds alike wherever the source put them."""
        names, clauses = [], []
        for parameter in generics["params"]:
            name, (_, inner) = parameter["name"], tagged(parameter["kind"])
            # An `impl Trait` argument is spelt where it stands.
            if not inner.get("is_synthetic"):
                default = inner.get("default")
                names.append(f"{name} = {self.type(default)}" if default else name)
                clauses += [f"{name}: {self.type(bound)}" for bound in inner.get("bounds", [])]
                clauses += [f"{name}: {lifetime}" for lifetime in inner.get("outlives", [])]
        for _, inner in map(tagged, generics["where_predicates"]):
            subject = inner.get("lifetime") or self.type(inner["type"])
            clauses += [f"{subject}: {self.type(bound)}" for bound in inner.get("bounds", [])]
            clauses += [f"{subject}: {lifetime}" for lifetime in inner.get("outlives", [])]
        where = f" where {', '.join(sorted(clauses))}" if clauses else ""
        return f"<{', '.join(names)}{where}>" if names or where else ""
