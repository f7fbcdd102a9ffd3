"""Draws a bar chart in SVG."""

from html import escape

WIDTH = 560
ROW_HEIGHT = 26
BAR_HEIGHT = 16
BAR_START = 90
LONGEST_BAR = 410
GAP = 8


def bar(row: int, name: str, value: float, length: float) -> str:
    middle = (row + 0.5) * ROW_HEIGHT
    return (f'<text x="{BAR_START - GAP}" y="{middle}" text-anchor="end">{escape(name)}</text>\n'
            f'<rect x="{BAR_START}" y="{middle - BAR_HEIGHT / 2}" width="{length:.0f}" '
            f'height="{BAR_HEIGHT}" fill="#2f6f9f"/>\n'
            f'<text x="{BAR_START + length + GAP:.0f}" y="{middle}">{value:.1f}</text>\n')


def bar_chart(title: str, values: dict[str, float]) -> str:
    scale = LONGEST_BAR / max(values.values())
    bars = (bar(row, name, value, value * scale)
            for row, (name, value) in enumerate(values.items(), start=1))
    return (f'<svg xmlns="http://www.w3.org/2000/svg" width="{WIDTH}" '
            f'height="{(len(values) + 1) * ROW_HEIGHT + GAP}" font-family="sans-serif" '
            'font-size="13">\n<rect width="100%" height="100%" fill="white"/>\n'
            '<g transform="translate(0 4)" dominant-baseline="central">\n'
            f'<text x="{BAR_START}" y="{ROW_HEIGHT / 2}" font-weight="bold">'
            f'{escape(title)}</text>\n{"".join(bars)}</g>\n</svg>\n')
