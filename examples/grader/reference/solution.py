"""Whichever day we sell on, it was best to buy at the lowest price until then."""


def best_gain(prices: list[int]) -> int:
    lowest, best = prices[0], 0
    for price in prices:
        lowest = min(lowest, price)
        best = max(best, price - lowest)
    return best
