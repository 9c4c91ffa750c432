"""What a crate promises, read from rustdoc's JSON."""

import json
from collections.abc import Iterator
from dataclasses import replace
from pathlib import Path

from .rust_types import Json, Speller, tagged

# Stable code cannot name these, and they come and go with the compiler.
UNSTABLE_TRAITS = ("::Freeze", "::UnsafeUnpin", "::StructuralPartialEq", "::TrivialClone")


def promises(rustdoc: Path) -> Iterator[str]:
    crate = Crate(json.loads(rustdoc.read_text()))
    for name, item in crate.exports:
        yield from crate.item(name, item, crate.speller)


class Crate:
    def __init__(self, document: Json) -> None:
        self.index = {item["id"]: item for item in document["index"].values()}
        self.exports = list(self.walk("", self.index[document["root"]]))
        # An item that is exported twice goes by its shortest path.
        longest_first = sorted(self.exports, key=lambda export: -export[0].count("::"))
        self.speller = Speller(document["paths"], {i["id"]: name for name, i in longest_first})

    def items(self, ids: list[int | None]) -> list[Json]:
        return [self.index[number] for number in ids if number in self.index]

    def walk(self, prefix: str, module: Json) -> Iterator[tuple[str, Json]]:
        """Yields each item under the path that a user writes."""
        for entry in self.items(module["inner"]["module"]["items"]):
            use = entry["inner"].get("use", {})
            name = prefix + (use or entry)["name"]
            item: Json = self.index.get(use.get("id"), entry)
            if "module" in item["inner"]:
                yield from self.walk(prefix if use.get("is_glob") else f"{name}::", item)
            else:
                yield name, item

    def item(self, name: str, item: Json, spell: Speller) -> Iterator[str]:
        kind, inner = tagged(item["inner"])
        generics = spell.generics(inner["generics"]) if "generics" in inner else ""
        if kind == "function":
            inputs, header = inner["sig"]["inputs"], inner["header"]
            words = "async " * header["is_async"] + "unsafe " * header["is_unsafe"]
            words += "method" if inputs and inputs[0][0] == "self" else "fn"
            call = spell.call([type_ for _, type_ in inputs], inner["sig"]["output"])
            yield f"{name}: {words}{generics}{call}"
            if header["is_const"]:
                yield f"{name}: is const"
        elif inner.get("type"):
            yield f"{name}: {kind}{generics} {spell.type(inner['type'])}"
        else:
            yield f"{name}: {kind}{generics}"

        if kind == "struct":
            yield from self.fields(name, item)
        elif kind == "enum":
            yield from self.variants(name, item)
        elif kind == "trait":
            yield from self.trait(name, inner)
        if kind in ("struct", "enum", "trait"):
            for block in self.items(inner.get("impls") or inner.get("implementations", [])):
                yield from self.impl(block["inner"]["impl"])

    def fields(self, name: str, item: Json) -> Iterator[str]:
        """Describes a struct or a variant."""
        shape, inner = tagged(tagged(item["inner"])[1]["kind"])
        if shape == "tuple":
            ids, has_private, brackets = inner, None in inner, "({})"
        elif inner:
            ids, has_private, brackets = inner["fields"], inner["has_stripped_fields"], "{{{}}}"
        else:
            ids, has_private, brackets = [], False, "a unit"
        fields = self.items(ids)
        for field in fields:
            yield f"{name}.{field['name']}: {self.speller.type(field['inner']['struct_field'])}"
        if not has_private and "non_exhaustive" not in item["attrs"]:
            names = ", ".join(sorted(field["name"] for field in fields))
            yield f"{name}: is exactly {brackets.format(names)}"

    def variants(self, name: str, item: Json) -> Iterator[str]:
        enum = item["inner"]["enum"]
        variants = self.items(enum["variants"])
        can_be_cast = all(variant["inner"]["variant"]["kind"] == "plain" for variant in variants)
        value = -1
        for variant in variants:
            path = f"{name}::{variant['name']}"
            yield f"{path}: variant"
            yield from self.fields(path, variant)
            given = variant["inner"]["variant"]["discriminant"]
            value = int(given["value"]) if given else value + 1
            if can_be_cast:
                yield f"{path}: casts to {value}"
        if not enum["has_stripped_variants"] and "non_exhaustive" not in item["attrs"]:
            yield f"{name}: is exactly {' | '.join(sorted(v['name'] for v in variants))}"

    def trait(self, name: str, trait: Json) -> Iterator[str]:
        required, is_sealed = [], False
        for member in self.items(trait["items"]):
            yield from self.item(f"{name}::{member['name']}", member, self.speller)
            kind, inner = tagged(member["inner"])
            if not inner[{"function": "has_body", "assoc_const": "value"}.get(kind, "type")]:
                required.append(member["name"])
        for bound in trait["bounds"]:
            parent = bound.get("trait_bound", {}).get("trait", {}).get("id")
            if parent in self.index and parent not in self.speller.public_names:
                is_sealed = True
            else:
                yield f"{name}: implies {self.speller.type(bound)}"
        if trait["is_dyn_compatible"]:
            yield f"{name}: can be dyn"
        if not is_sealed:
            needs = [*sorted(required), *sorted(map(self.speller.type, trait["bounds"]))]
            yield f"{name}: an {'unsafe ' * trait['is_unsafe']}impl needs only {', '.join(needs)}"

    def impl(self, block: Json) -> Iterator[str]:
        # A blanket impl follows from the others, and a negative one promises nothing.
        if block["blanket_impl"] or block["is_negative"]:
            return
        subject = self.speller.type(block["for"])
        spell = replace(self.speller, self_type=subject)
        generics = spell.generics(block["generics"])
        members = self.items(block["items"])
        if not block["trait"]:
            owner = f"impl{generics} {subject}" if generics else subject
            for member in members:
                yield from self.item(f"{owner}::{member['name']}", member, spell)
            return
        trait = block["trait"]["id"]
        is_private = trait in self.index and trait not in spell.public_names
        if is_private or spell.name(trait).endswith(UNSTABLE_TRAITS):
            return
        line = f"{subject}: impl{generics} {spell.path(block['trait'])}"
        yield line
        for member in members:
            if associated := member["inner"].get("assoc_type"):
                yield f"{line} has {member['name']} = {spell.type(associated['type'])}"
