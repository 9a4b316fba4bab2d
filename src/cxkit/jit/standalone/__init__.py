"""What takes Numba's place in an export, and runs the user's functions as machine code.

An export embeds these modules, so they need only the standard library and NumPy. The machine code
comes from `user_compiler`, which runs a draft of the export and compiles whatever it calls.
"""
