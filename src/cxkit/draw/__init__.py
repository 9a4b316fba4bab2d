"""SVG boards, tables and plots from plain data."""
