"""Lets a named tuple gain fields without growing, since programs unpack and compare it."""

from typing import TYPE_CHECKING, Any, Self


class Extended:
    """A base to put before a named tuple's class. Annotated attributes become fields by name only.

    They are keywords of the constructor and of ``_replace``. They count when two records are
    compared, and ``_asdict`` and ``repr`` show those that are not at their defaults.
    """

    # A type checker does better with the named tuple's own signatures.
    if not TYPE_CHECKING:
        _later_fields = ()

        def __init_subclass__(cls) -> None:
            cls._later_fields = (*cls._later_fields, *cls.__annotations__)

        def __new__(cls, *values: Any, **fields: Any) -> Self:
            later = {name: fields.pop(name) for name in cls._later_fields if name in fields}
            record = super().__new__(cls, *values, **fields)
            for name, value in later.items():
                if value != getattr(cls, name):
                    setattr(record, name, value)
            return record

        def _asdict(self) -> dict[str, Any]:
            return super()._asdict() | vars(self)

        def _replace(self, **changes: Any) -> Self:
            return type(self)(**self._asdict() | changes)

        __replace__ = _replace

        def __eq__(self, other: object) -> bool:
            if isinstance(other, Extended) and vars(self) != vars(other):
                return False
            return super().__eq__(other)

        def __ne__(self, other: object) -> bool:
            return not self == other

        __hash__ = tuple.__hash__

        def __repr__(self) -> str:
            fields = ", ".join(f"{name}={value!r}" for name, value in self._asdict().items())
            return f"{type(self).__name__}({fields})"
