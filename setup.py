"""Compiles the search kernel. Without a C compiler the same files run interpreted.

The kernel's files are joined into one extension, `tilerummy.search.kernel`, which Python prefers
to kernel.py. So the kernel is compiled whole or not at all, and C can inline across its files.
"""

import re
from pathlib import Path

from Cython.Build import cythonize
from setuptools import Extension, setup

SOURCES = Path("src/tilerummy/search")
JOINED = Path("build/kernel")
MODULES = (
    "packed",
    "codes",
    "matching",
    "unplaced",
    "choices",
    "memo",
    "least_costs",
    "stranded",
    "sweep",
    "builder",
    "kernel",
)
"""Each imports only from those before it. Their top-level names must all differ."""
IMPORT_WITHIN_KERNEL = re.compile(r"^from tilerummy\.search\S* import (\([^)]*\)|.*)", re.MULTILINE)
DIRECTIVES = {
    # The annotations are for mypy. The C types are in the .pxd files, or inferred from them.
    "annotation_typing": False,
    "infer_types": True,
    "auto_pickle": False,
    "boundscheck": False,
    "cdivision": True,
    "wraparound": False,
}


def join(suffix: str, first_line: str) -> Path:
    parts = [first_line]
    for module in MODULES:
        source = (SOURCES / module).with_suffix(suffix)
        parts += [f"# {source.as_posix()}", IMPORT_WITHIN_KERNEL.sub("", source.read_text("utf-8"))]
    text, target = "\n".join(parts), JOINED / f"tilerummy/search/kernel{suffix}"
    # Writing the same text again would make Cython translate it again.
    if not target.exists() or target.read_text("utf-8") != text:
        target.parent.mkdir(parents=True, exist_ok=True)
        target.write_text(text, "utf-8")
    return target


join(".pxd", "cimport cython")
kernel = Extension("tilerummy.search.kernel", [join(".py", "import cython").as_posix()])
extensions = cythonize([kernel], include_path=[JOINED.as_posix()], compiler_directives=DIRECTIVES)
for extension in extensions:
    extension.optional = True

setup(ext_modules=extensions)
