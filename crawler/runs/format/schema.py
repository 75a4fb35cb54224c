"""The names and defaults that a stored type has on disk. Python's own names for the types play no part."""

from functools import cache
from hashlib import blake2b

from msgspec import NODEFAULT, inspect

from crawler.model.encoding import to_data
from crawler.model.run import Run


def structs_in(*kinds: object) -> list[inspect.StructType]:
    """Every struct that a value of these types can hold, once each."""
    found: dict[type, inspect.StructType] = {}
    types = list(inspect.multi_type_info(kinds))
    for kind in types:
        if not isinstance(kind, inspect.StructType):
            types += _parts(kind)
        elif kind.cls not in found:
            found[kind.cls] = kind
            types += [field.type for field in kind.fields]
    return list(found.values())


def vocabulary(*kinds: object) -> list[str]:
    """A line for each tag, for each field with its default, and for each word that a field can hold."""
    lines = []
    for struct in structs_in(*kinds):
        if struct.tag:
            lines.append(f"{struct.tag_field} {struct.tag}")
        for field in struct.fields:
            name = f"{struct.tag or ''}.{field.encode_name}"
            # Only a default that is left out of the file can change what a file means.
            is_left_out = struct.cls.__struct_config__.omit_defaults and field.default is not NODEFAULT
            lines.append(f"{name} = {to_data(field.default)!r}" if is_left_out else name)
            lines += [f"{name} may be {word!r}" for word in _words(field.type)]
    return sorted(lines)


@cache
def snapshot_shape() -> str:
    """It changes whenever a run gains or loses a field, and older snapshots are then of no use."""
    return blake2b("\n".join(vocabulary(Run)).encode(), digest_size=6).hexdigest()


def _parts(kind: inspect.Type) -> list[inspect.Type]:
    match kind:
        case inspect.UnionType():
            return list(kind.types)
        case inspect.TupleType():
            return list(kind.item_types)
        case inspect.DictType():
            return [kind.key_type, kind.value_type]
        case inspect.CollectionType():
            return [kind.item_type]
    return []


def _words(kind: inspect.Type) -> list[object]:
    if isinstance(kind, inspect.LiteralType):
        return list(kind.values)
    return [word for part in _parts(kind) for word in _words(part)]
