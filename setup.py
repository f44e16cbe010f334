"""Compiles the search kernel. Without a C compiler the same files run interpreted."""

from pathlib import Path

from Cython.Build import cythonize
from setuptools import Extension, setup

KERNEL = [
    Extension(f"tilerummy.search.{types.stem}", [types.with_suffix(".py").as_posix()])
    for types in sorted(Path("src/tilerummy/search").glob("*.pxd"))
]
DIRECTIVES = {
    # The annotations are for mypy. The C types are in the .pxd files, or inferred from them.
    "annotation_typing": False,
    "infer_types": True,
    "auto_pickle": False,
    "boundscheck": False,
    "cdivision": True,
    "wraparound": False,
}

extensions = cythonize(
    KERNEL, build_dir="build", include_path=["src"], compiler_directives=DIRECTIVES
)
for extension in extensions:
    extension.optional = True

setup(ext_modules=extensions)
