"""Names, counts, shares and times as text for people to read."""

VALUE_WORDS = {1: "win", 0: "draw", -1: "loss"}


def printable(text: str, limit: int | None = None, *, keep: str = "") -> str:
    """Text with control characters, which could steer a terminal, written as escapes.

    Those in `keep` stay as they are. With a `limit`, the result is one line of at most that length.
    """
    if limit is not None:
        line = printable(" ".join(text.split()))
        return line if len(line) <= limit else f"{line[: limit - 1]}…"
    if text.isprintable():
        return text
    return "".join(
        each if each.isprintable() or each in keep else ascii(each)[1:-1] for each in text
    )


def counted(count: int, noun: str) -> str:
    """A number and its noun: `1 game`, `2,000 games`."""
    return f"{count:,} {noun}{'' if count == 1 else 's'}"


def percent(share: float, decimals: int = 0) -> str:
    """A share, which reads 0 % or 100 % only if it is exactly that."""
    if share not in (0, 1):
        last_digit = 0.01 / 10**decimals
        share = min(max(share, last_digit), 1 - last_digit)
    return f"{share:.{decimals}%}"


def duration(seconds: float) -> str:
    """A time in seconds, or in milliseconds if it is under a second."""
    milliseconds = seconds * 1000
    if round(milliseconds) >= 1000:
        return f"{seconds:.2f} s"
    decimals = 3 if milliseconds < 1 else 1 if milliseconds < 10 else 0
    return f"{milliseconds:.{decimals}f} ms"
