"""Compiling a user's Numba functions ahead of time, into the package that `standalone` runs.

A draft of the export plays with `standalone`'s stand-ins, which ask the `Compiler` for whatever
they lack. So the code that was seen to work is the code that is submitted. These modules import
Numba, and work only on Linux x86-64.
"""
