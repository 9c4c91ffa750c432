"""A small SVG plot of seconds against N, on a logarithmic scale."""

import math

WIDTH, HEIGHT, LEFT, RIGHT, TOP, BOTTOM = 720, 400, 70, 60, 60, 50
COLOURS = ("#b5541c", "#8a4f9e", "#59636e", "#0b66c3")


def log_plot(title: str, curves: dict[str, dict[int, float]]) -> str:
    sizes = sorted({size for curve in curves.values() for size in curve})
    powers = [math.log10(seconds) for curve in curves.values() for seconds in curve.values()]
    low, high = math.floor(min(powers)), math.ceil(max(powers))

    def x(size: int) -> float:
        return round(LEFT + (size - sizes[0]) / (len(sizes) - 1) * (WIDTH - LEFT - RIGHT), 1)

    def y(seconds: float) -> float:
        return round(TOP + (high - math.log10(seconds)) / (high - low) * (HEIGHT - TOP - BOTTOM), 1)

    def text(x: float, y: float, words: object, anchor: str, colour: str = "#1f2328") -> str:
        return f'<text x="{x}" y="{y}" text-anchor="{anchor}" fill="{colour}">{words}</text>'

    parts = [
        f'<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 {WIDTH} {HEIGHT}" role="img" '
        f'font-family="sans-serif" font-size="14"><title>{title}</title>',
        f'<rect width="{WIDTH}" height="{HEIGHT}" fill="#fff"/>',
        text(LEFT, 30, title, "start"),
        text(WIDTH - RIGHT / 2, HEIGHT - BOTTOM + 22, "N", "middle"),
    ]
    for seconds in (10.0**power for power in range(low, high + 1)):
        parts.append(f'<path d="M{LEFT} {y(seconds)}H{WIDTH - RIGHT}" stroke="#d8dee4"/>')
        label = f"{seconds:g} s" if seconds >= 1 else f"{1000 * seconds:g} ms"
        parts.append(text(LEFT - 8, y(seconds) + 5, label, "end"))
    parts += [text(x(size), HEIGHT - BOTTOM + 22, size, "middle") for size in sizes]
    for i, ((name, curve), colour) in enumerate(zip(curves.items(), COLOURS, strict=True)):
        points = [(x(size), y(seconds)) for size, seconds in curve.items()]
        line = " ".join(f"{across},{down}" for across, down in points)
        parts.append(f'<polyline points="{line}" fill="none" stroke="{colour}" stroke-width="2"/>')
        parts += [f'<circle cx="{a}" cy="{d}" r="3" fill="{colour}"/>' for a, d in points]
        # The first two curves end close together, so the first is named on its left.
        across, down = points[-1]
        side, anchor = (-10, "end") if i == 0 else (10, "start")
        parts.append(text(across + side, down + 4, name, anchor, colour))
    return "\n".join([*parts, "</svg>\n"])
