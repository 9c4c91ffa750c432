"""The GPUs that a count can run on."""

from dataclasses import dataclass

from ._call import result, run


@dataclass(frozen=True, kw_only=True, slots=True)
class Adapter:
    """A GPU, as one of its drivers offers it."""

    device: str
    """What to pass as `device`, such as "gpu:0"."""
    name: str
    api: str
    """One of "vulkan", "metal" and "dx12"."""
    driver: str
    software: bool
    """Whether it is only emulated on the CPU, in which case `device="gpu"` passes it over."""


def devices() -> list[Adapter]:
    """List this machine's GPUs. There are none without a driver.

    Raises:
        RuntimeError: This package was built without the GPU back end.
    """
    return [result(Adapter, facts) for facts in run("devices", {})]
