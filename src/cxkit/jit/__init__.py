"""The kernel compiler, SIMD types, and machine code made ahead of time."""
