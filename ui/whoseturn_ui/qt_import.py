"""Importing PySide6 without two parts that slow the start, and that no running program needs.

One is its generator of type stubs, which it compiles from source at every start. The other is its
import hook, which searches each later module for `from __feature__ import ...`.
"""

import builtins
import sys
from importlib import import_module
from importlib.machinery import ModuleSpec
from importlib.util import module_from_spec
from types import ModuleType
from typing import Any

STUB_PACKAGE, STUB_MODULES = "shibokensupport.signature.lib", ("pyi_generator", "enum_sig")


def import_qt() -> None:
    """Import PySide6, and leave Python's own way of importing as it was."""
    plain_import = builtins.__import__

    def import_without_stubs(name: str, *arguments: Any, **keywords: Any) -> ModuleType:
        """Put empty modules in the generator's place, just before PySide6 asks for it."""
        if name == STUB_PACKAGE:
            for module in (f"{name}.{each}" for each in STUB_MODULES):
                sys.modules.setdefault(module, module_from_spec(ModuleSpec(module, None)))
        return plain_import(name, *arguments, **keywords)

    builtins.__import__ = import_without_stubs
    try:
        import_module("PySide6.QtWidgets")
    finally:
        builtins.__import__ = plain_import
