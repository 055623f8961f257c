"""Wrong: ignores the order of the days, so it may sell before it has bought."""


def best_gain(prices: list[int]) -> int:
    return max(prices) - min(prices)
