"""Stands in for the `cython` module where the kernel runs interpreted without Cython."""

from contextlib import nullcontext

compiled = False
nogil = nullcontext()
