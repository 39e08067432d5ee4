"""Our steps and SecAgg+ as shares of this machine's matrix-product and cipher rates."""

import statistics
import time
from collections.abc import Iterable, Iterator
from functools import cache
from itertools import product

import federation
import torch
from peer_step import BATCH, TYPES, network
from programs import output_of
from steps import SIZES, VIT, Work, our_seconds
from table import duration, print_table
from torch.utils.flop_counter import FlopCounterMode

# Rows, inner length and columns: squares, and the layers of ViT-Base.
PRODUCTS = [(1024,) * 3, (2048,) * 3, (4096,) * 3, (6304, 768, 3072), (6304, 3072, 768)]
SECONDS_A_PRODUCT = 1
CIPHER_BLOCKS = (16384, 65536)
WORD_BYTES = 4


def step_flops(model: str) -> int:
    """Of a plain step's products and convolutions. The images take no gradient."""
    with torch.device("meta"), FlopCounterMode(display=False) as counter:
        layers = network(model, is_private=False)
        if model == VIT:  # after its last attention, ours keeps only the class token
            for layer in layers.blocks[-1].attn.proj, layers.blocks[-1].mlp:
                layer.register_forward_pre_hook(lambda _, inputs: inputs[0][:, :1])
        layers(torch.empty(BATCH, 3, SIZES[model], SIZES[model])).sum().backward()
    return counter.get_total_flops()


@cache
def product_rate(precision: str) -> float:
    """FLOPs a second in PyTorch's best single product, over shapes and layouts."""
    rates = []
    for (rows, inner, columns), is_transposed in product(PRODUCTS, (False, True)):
        left, right, result = (
            torch.randn(shape, dtype=TYPES[precision])
            for shape in ((rows, inner), (inner, columns), (rows, columns))
        )
        right = right.T.contiguous().T if is_transposed else right
        seconds: list[float] = []
        while len(seconds) < 3 or sum(seconds) < SECONDS_A_PRODUCT:
            start = time.perf_counter()
            torch.mm(left, right, out=result)
            seconds.append(time.perf_counter() - start)
        rates.append(2 * rows * inner * columns / min(seconds))
    return max(rates)


def key_stream_bytes(clients: int, weights: int) -> int:
    """For a round in which all are neighbours and nobody drops out."""
    rounding, own_mask, pairwise_masks, unmasking = 1, 1, clients - 1, 1
    return clients * (rounding + own_mask + pairwise_masks + unmasking) * weights * WORD_BYTES


def cipher_rate(threads: int) -> float:
    """Bytes a second of ChaCha20 within the cache, by the OpenSSL that we link."""
    command = ["openssl", "speed", "-evp", "chacha20", "-mr", "-seconds", 1, "-multi", threads]
    outputs = [output_of(*command, "-bytes", size) for size in 3 * CIPHER_BLOCKS]
    return max(float(output.rpartition(b":")[2]) for output in outputs)


def row(title: str, seconds: float, amount: float, rate: float, unit: str) -> list[str]:
    def billions(value: float) -> str:
        return f"{value / 1e9:,.{0 if value >= 1e11 else 2}f} G{unit}"

    ours = amount / seconds
    rates = [f"{billions(value)}/s" for value in (ours, rate)]
    return [title, duration(seconds), billions(amount), *rates, f"{ours / rate:.0%}"]


def rows(works: Iterable[Work], threads: int) -> Iterator[list[str]]:
    for work in works:
        flops = step_flops(work.model)
        for kind, technique in ("Plain", "plain"), ("Private", "dp"):
            seconds = our_seconds(work, technique)
            yield row(work.title(kind), seconds, flops, product_rate(work.precision), "FLOP")
    secure = statistics.median(federation.our_secure_rounds())
    stream = key_stream_bytes(federation.SECURE_CLIENTS, federation.RESNET18_WEIGHTS)
    yield row(federation.SECURE_ROUND, secure, stream, cipher_rate(threads), "B")


def print_shares(works: Iterable[Work], threads: int) -> None:
    headings = ["Work", "Time", "Useful work", "Our rate", "The machine's best", "Share"]
    print_table(headings, rows(works, threads))
