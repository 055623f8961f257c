"""Whichever day we sell on, it was best to buy at the lowest price until then."""

from itertools import accumulate


def best_gain(prices: list[int]) -> int:
    return max(price - lowest for price, lowest in zip(prices, accumulate(prices, min)))
