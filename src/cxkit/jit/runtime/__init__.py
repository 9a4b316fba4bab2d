"""The run-time library that Numba's code calls: memory, typed containers, random numbers.

Numba's own is a C extension that the server cannot load. This one is written as Numba functions on
raw addresses, and compiled with the user's code. These modules import Numba, and no export embeds
their source. Each function has the name and the parameters by which Numba's code calls it.
"""
