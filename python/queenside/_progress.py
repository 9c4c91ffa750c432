"""Reports on a running job, and the bar that shows them."""

from collections.abc import Callable, Iterator
from contextlib import contextmanager
from dataclasses import dataclass


@dataclass(frozen=True, kw_only=True, slots=True)
class Progress:
    """How far a count, or another long job, has come."""

    fraction: float
    """The share of the work that is done, from 0 to 1, weighed by cost."""
    elapsed: float
    """The seconds since the call began."""
    remaining: float | None
    """The expected seconds left, once there is enough to go on."""


Listener = Callable[[Progress], object]
Report = Callable[[float, float, float | None], object]


@contextmanager
def reporting(progress: bool | Listener | None) -> Iterator[Report | None]:
    """Turn the `progress` argument into what the extension module calls."""
    if progress is None or progress is False:
        yield None
    elif progress is True:
        with _bar() as show:
            yield show
    elif callable(progress):
        yield lambda fraction, elapsed, remaining: progress(
            Progress(fraction=fraction, elapsed=elapsed, remaining=remaining)
        )
    else:
        kind = type(progress).__name__
        raise TypeError(f"progress must be True, False, None or a callable, not {kind}")


@contextmanager
def _bar() -> Iterator[Report]:
    try:
        from tqdm.auto import tqdm
    except ModuleNotFoundError as missing:
        raise ModuleNotFoundError(
            'progress=True needs tqdm: pip install "queenside[progress]", or pass a callable',
            name=missing.name,
        ) from missing

    # tqdm's own time left would take the work that a checkpoint restored for speed.
    layout = "{percentage:3.0f}%|{bar}| {elapsed}{postfix}"
    # With `miniters=0` only the time decides when to draw, so the clock goes on in a long batch.
    with tqdm(total=1.0, bar_format=layout, miniters=0) as bar:

        def show(fraction: float, _elapsed: float, remaining: float | None) -> None:
            left = f"{tqdm.format_interval(remaining)} left" if remaining and fraction < 1 else ""
            bar.n = fraction
            bar.set_postfix_str(left, refresh=False)
            bar.update(0)

        yield show
