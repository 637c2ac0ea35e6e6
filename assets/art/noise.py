"""Randomness hashed from its arguments, so that redrawing one thing changes nothing else."""

from collections.abc import Sequence
from typing import TypeVar

T = TypeVar("T")


def chance(*keys: int) -> float:
    """From 0 up to but not including 1."""
    bits = 0x9E3779B9
    for key in keys:
        bits = (bits ^ key) * 0x85EBCA6B & 0xFFFFFFFF
        bits = (bits ^ bits >> 15) * 0xC2B2AE35 & 0xFFFFFFFF
        bits ^= bits >> 13
    return bits / 2**32


def pick(choices: Sequence[T], *keys: int) -> T:
    return choices[int(chance(*keys) * len(choices))]
