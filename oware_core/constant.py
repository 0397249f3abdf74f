"""MicroPython's `const`, which a PC's Python does not have. A board's compiler knows it by its name alone."""

if False:  # for the type checker alone
    from typing import TypeVar

    Value = TypeVar("Value")


def const(value: "Value") -> "Value":
    return value
