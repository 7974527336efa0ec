"""The slow, obvious reading of the rules: try every value of every wild, and every filling."""

from itertools import combinations, product

WILD_NUMBERS = {"DAVE": range(1, 11), "ZOMBOSS": range(1, 11), "SUN": (1, 2, 3), "TWIN": (8,)}


def plain_value(cards, fog):
    numbers = sorted(number for _, number in cards)
    flush = len({colour for colour, _ in cards}) == 1
    run = numbers == list(range(numbers[0], numbers[0] + len(numbers)))
    rank = 0 if fog else 5 if run and flush else 4 if len(set(numbers)) == 1 else 3 if flush else 2 if run else 1
    return rank, sum(numbers)


def value(side, need, fog):
    # A wild gains nothing from a colour that no troop beside it has, so those need not be tried.
    colours = {card[0] for card in side if card not in WILD_NUMBERS} or {"G"}
    readings = [
        list(product(colours, WILD_NUMBERS[card])) if card in WILD_NUMBERS else [(card[0], int(card[1:]))]
        for card in side
    ]
    return max(plain_value(cards, fog) for some in combinations(readings, need) for cards in product(*some))


def best_value(side, need, fog, unseen):
    """None if too few troops are unseen."""
    added = combinations(unseen, max(need - len(side), 0))
    return max((value([*side, *cards], need, fog) for cards in added), default=None)
