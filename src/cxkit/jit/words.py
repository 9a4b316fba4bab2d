"""Constants of a fixed width. In Python they are integers, and in a kernel they are registers."""


class Word(int):
    """A constant that kernels hold in 64 bits."""


class DoubleWord(int):
    """A constant that kernels hold in 128 bits."""
