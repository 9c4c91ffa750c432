"""Counts on a GPU, which may be Mesa's software adapter."""

import multiprocessing
import os
from concurrent.futures import ProcessPoolExecutor, ThreadPoolExecutor
from contextlib import suppress

import pytest

from known import TOTALS
from queenside import count, devices, estimate


@pytest.fixture(scope="module")
def gpu():
    try:
        adapters = devices()
    except RuntimeError as error:
        pytest.skip(str(error))
    if not adapters:
        assert os.environ.get("CI") != "true", "CI must have mesa-vulkan-drivers"
        pytest.skip("no Vulkan driver; Debian's mesa-vulkan-drivers has a software one")
    return "gpu:0"


def test_a_build_without_the_back_end_says_so():
    with suppress(RuntimeError):
        devices()
        pytest.skip("built with the GPU back end")
    for call in (devices, lambda: count(12, device="gpu"), lambda: estimate(20, device="gpu:0")):
        with pytest.raises(RuntimeError, match="no GPU support"):
            call()
    with ThreadPoolExecutor(1) as pool, pytest.raises(RuntimeError, match="no GPU support"):
        count(12, device="gpu", executor=pool)


def test_a_missing_device_is_an_error_with_advice(gpu):
    advice = 'pass device="cpu", or one of the GPUs'
    with pytest.raises(RuntimeError, match=advice):
        count(12, device="gpu:99")
    with pytest.raises(RuntimeError, match=advice):
        estimate(20, device="gpu:99")
    with ThreadPoolExecutor(1) as pool, pytest.raises(RuntimeError, match=advice):
        count(12, device="gpu:99", executor=pool)


def test_the_list_of_devices(gpu):
    adapters = devices()
    assert [adapter.device for adapter in adapters] == [f"gpu:{k}" for k in range(len(adapters))]
    assert all(adapter.name and adapter.api in ("vulkan", "metal", "dx12") for adapter in adapters)
    if all(adapter.software for adapter in adapters):
        with pytest.raises(RuntimeError, match="software"):
            count(10, device="gpu")


def test_a_count_and_an_estimate(gpu):
    counted = count(11, device=gpu, details=True)
    assert (counted.total, counted.engine, counted.vector_path) == (TOTALS[11], "gpu-strips", None)
    assert estimate(10, device=gpu).count == pytest.approx(TOTALS[10], rel=0.5)


def test_a_worker_opens_the_device_itself(gpu):
    with ProcessPoolExecutor(1, multiprocessing.get_context("spawn")) as pool:
        counted = count(10, device=gpu, executor=pool, details=True)
    assert (counted.total, counted.engine) == (TOTALS[10], "gpu-strips")
