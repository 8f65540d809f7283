"""What a form needs to know of a model's fields, read from its JSON Schema."""

from collections.abc import Callable, Mapping
from dataclasses import dataclass, field, replace
from functools import cache
from typing import Any, Literal

from pydantic import BaseModel

from rules.core.values import sentence_case

Kind = Literal["text", "integer", "number", "boolean", "array", "dict", "object", "any"]
Schema = Mapping[str, Any]

TYPES: Mapping[Kind, tuple[type, ...]] = {
    "text": (str, int),
    "integer": (int, str),
    "number": (int, float, str),
    "boolean": (bool,),
    "array": (list,),
    "dict": (dict,),
    "object": (dict,),
    "any": (object,),
}


@dataclass(frozen=True, slots=True)
class FieldSpec:
    kind: Kind
    title: str = ""
    help: str = ""
    required: bool = False
    default: Any = None
    options: tuple[str, ...] = ()  # an enum's values, or those of a dict's keys
    least: float | None = None  # a number's value, or a text's length
    most: float | None = None
    parts: Mapping[str, "FieldSpec"] = field(
        default_factory=dict
    )  # a list has "item"; a dict, "key" and "value"

    def at(self, path: str) -> "FieldSpec | None":
        name, _, rest = path.partition(".")
        part = self.parts.get(name) if self.kind == "object" else None
        return part.at(rest) if part and rest else part

    def admits(self, value: object) -> bool:
        """Whether a value is built the right way. Whether it is valid is for the model to say."""
        if value is None or not isinstance(value, TYPES[self.kind]):
            return value is None
        if self.kind == "array" and isinstance(value, list):
            return all(map(self.parts["item"].admits, value))
        if self.kind == "dict" and isinstance(value, dict):
            return all(map(self.parts["value"].admits, value.values()))
        if self.kind == "object" and isinstance(value, dict):
            return all(part.admits(value.get(name)) for name, part in self.parts.items())
        return True


def _model_spec(model: type[BaseModel]) -> FieldSpec:
    schema = model.model_json_schema()
    return replace(_spec(schema, schema.get("$defs", {})), required=True)


spec_of: Callable[[type[BaseModel]], FieldSpec] = cache(_model_spec)


def _resolved(schema: Schema, definitions: Schema) -> Schema:
    """The one type that a field takes. Of a union that includes text, that is text; a decimal is a number."""
    if "$ref" in schema:
        return _resolved(definitions[schema["$ref"].rpartition("/")[2]], definitions)
    if variants := schema.get("anyOf") or schema.get("oneOf"):
        resolved = [_resolved(variant, definitions) for variant in variants]
        by_type = {variant.get("type"): variant for variant in reversed(resolved)}
        return by_type.get("number") or by_type.get("string") or resolved[0]
    return schema


def _spec(outer: Schema, definitions: Schema) -> FieldSpec:
    schema = _resolved(outer, definitions)
    options = tuple(map(str, schema.get("enum", ())))
    match schema.get("type"):
        case "string":
            return FieldSpec(
                "text", options=options, least=schema.get("minLength"), most=schema.get("maxLength")
            )
        case "integer" | "number" | "boolean" as kind:
            return FieldSpec(kind, options=options, least=schema.get("minimum"), most=schema.get("maximum"))
        case "array":
            item = _spec(schema.get("items") or schema.get("prefixItems", [{}])[0], definitions)
            return FieldSpec(
                "array", options=item.options, least=schema.get("minItems"), parts={"item": item}
            )
        case "object" if "properties" in schema:
            parts = {name: _part(name, schema, definitions) for name in schema["properties"]}
            return FieldSpec("object", parts=parts)
        case "object":
            values = schema.get("additionalProperties")
            key = _spec({"type": "string", **schema.get("propertyNames", {})}, definitions)
            # Where a value may be anything, a form gives text.
            value = _spec(values if isinstance(values, dict) and values else {"type": "string"}, definitions)
            parts = {"key": replace(key, title="Name", required=True), "value": replace(value, title="Value")}
            return FieldSpec("dict", options=key.options, parts=parts)
    return FieldSpec("any")


def _part(name: str, parent: Schema, definitions: Schema) -> FieldSpec:
    schema = parent["properties"][name]
    title = schema.get("title", "")
    return replace(
        _spec(schema, definitions),
        # pydantic's own titles capitalize every word.
        title=sentence_case(name) if title in ("", sentence_case(name).title()) else title,
        help=schema.get("description", ""),
        required=name in parent.get("required", ()),
        default=schema.get("default"),
    )
