"""Packs Python for the browser. It runs under Pyodide, whose bytecode it must write."""

import importlib
import marshal
import sys
from importlib.util import MAGIC_NUMBER
from pathlib import Path
from zipfile import ZipFile, ZipInfo

# The standard library imports these only at the moment of need.
LATE_IMPORTS = """
    _pylong annotationlib ast copy heapq importlib.readers importlib.resources._adapters inspect
    linecache tokenize traceback warnings
    encodings.ascii encodings.cp437 encodings.cp1252 encodings.latin_1 encodings.utf_8_sig
    encodings.utf_16 encodings.utf_16_be encodings.utf_16_le
    encodings.utf_32 encodings.utf_32_be encodings.utf_32_le
"""
UNCHECKED_HEADER = MAGIC_NUMBER + (1).to_bytes(4, "little") + bytes(8)


def pack_standard_library(wanted, target):
    """Only what Pyodide needs to start and the `wanted` modules need, without docstrings."""
    for name in [*wanted.split(), *LATE_IMPORTS.split()]:
        importlib.import_module(name)
    archive = next(path for path in sys.path if path.endswith(".zip"))
    specs = [getattr(module, "__spec__", None) for module in list(sys.modules.values())]
    files = [spec.origin for spec in specs if spec and spec.origin]
    names = {file.removeprefix(f"{archive}/") for file in files if file.startswith(archive)}
    with ZipFile(archive) as whole:
        write_archive(target, {name: whole.read(name) for name in names}, optimize=2)


def pack_core(folder, target):
    """Then imports it, so that a module missing from the trimmed library fails the build."""
    paths = [path for path in Path(folder).rglob("*") if path.is_file()]
    files = {path.relative_to(folder).as_posix(): path.read_bytes() for path in paths}
    write_archive(target, files, optimize=0)
    sys.path.insert(0, target)
    importlib.import_module("euchre.worker")


def write_archive(target, files, optimize):
    """Not deflated: compressed whole it is a fifth smaller, and Python has nothing to inflate."""
    with ZipFile(target, "w") as archive:
        for name, content in sorted(files.items()):
            if name.endswith(".py"):
                code = compile(content, name, "exec", dont_inherit=True, optimize=optimize)
                name, content = f"{name}c", UNCHECKED_HEADER + marshal.dumps(code)
            archive.writestr(ZipInfo(name), content)
