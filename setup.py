"""Compiles the search kernel. Without a C compiler the same files run interpreted."""

from Cython.Build import cythonize
from setuptools import Extension, setup

KERNELS: list[str] = []

extensions = cythonize(
    [Extension(name, [f"src/{name.replace('.', '/')}.py"]) for name in KERNELS], build_dir="build"
)
for extension in extensions:
    extension.optional = True

setup(ext_modules=extensions)
