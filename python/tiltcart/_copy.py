"""Pickles a function with all that it uses, so that another process can start from it as it is now."""

from __future__ import annotations

import functools
import io
import marshal
import operator
import sys
from collections.abc import Callable, Mapping
from types import BuiltinMethodType, CodeType, MethodType
from typing import Any

import cloudpickle

CACHED = type(functools.lru_cache(len))


class Decorator:
    """Is unpickled as `lru_cache(maxsize, typed)`."""

    def __init__(self, parameters: Mapping[str, object]) -> None:
        self.parameters = parameters

    def __reduce__(self) -> tuple[Callable[..., object], tuple[object, ...]]:
        return functools.lru_cache, (self.parameters["maxsize"], self.parameters["typed"])


class Pickler(cloudpickle.Pickler):
    def __init__(self, file: io.BytesIO) -> None:
        super().__init__(file)  # type: ignore[no-untyped-call]
        self.streams = {}
        for name in ("stderr", "stdout", "stdin"):
            for stream in filter(None, (getattr(sys, name), getattr(sys, f"__{name}__"))):
                self.streams[id(getattr(stream, "buffer", stream))] = f"{name}.buffer"
                self.streams[id(stream)] = name

    def persistent_id(self, value: object) -> str | None:
        """After `input = sys.stdin.readline` a function must read the other process's stream."""
        if isinstance(value, (BuiltinMethodType, MethodType)) and (stream := self.streams.get(id(value.__self__))):
            # The stand-in of a notebook or a test runner may know one method by several names.
            return f"{stream}.{'readline' if value == getattr(value.__self__, 'readline', None) else value.__name__}"
        return self.streams.get(id(value))

    def reducer_override(self, value: Any) -> Any:
        if isinstance(value, CodeType):
            # cloudpickle would drop the name of its file, which a traceback needs.
            return marshal.loads, (marshal.dumps(value),)
        if isinstance(value, CACHED):
            # It would be pickled by name, which finds nothing if it is from a script or a notebook.
            return operator.methodcaller("__call__", value.__wrapped__), (Decorator(value.cache_parameters()),)
        return super().reducer_override(value)  # type: ignore[no-untyped-call]


def dumps(function: Callable[..., object]) -> bytes:
    """The function's own module is copied too. Importing it again would run it again, and lose any change to it."""
    inner = function.func if isinstance(function, functools.partial) else function
    module = sys.modules.get(getattr(inner, "__module__", None) or "")
    borrowed = (
        module is not None
        and (getattr(module, "__file__", None) or "").endswith(".py")
        and module.__name__ not in cloudpickle.list_registry_pickle_by_value()
    )
    if borrowed:
        cloudpickle.register_pickle_by_value(module)
    try:
        file = io.BytesIO()
        Pickler(file).dump(function)  # type: ignore[no-untyped-call]
        return file.getvalue()
    finally:
        if borrowed:
            cloudpickle.unregister_pickle_by_value(module)
