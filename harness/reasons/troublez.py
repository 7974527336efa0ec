"""What each reason at Troublez asserts, found by flipping every card and carrying out every effect in a real game."""

from collections import Counter
from dataclasses import replace
from itertools import combinations_with_replacement

from deadhand.coach.chances import percent
from deadhand.games.troublez.cards import NUMBER


def played(game, move):
    (game := game.copy()).play(move)
    return game


def has_horde(sizes):
    return all(sizes) or max(sizes) >= 4


def sizes(view, seat):
    return [len(pile) for pile in view.stocks[seat]]


def zombies(row):
    return sum(card in NUMBER for card in row.cards)


def lacking(piles):
    """The fewest zombies that make a horde, by adding every handful."""
    handfuls = (some for n in range(5) for some in combinations_with_replacement(range(5), n))
    return next(len(some) for some in handfuls if has_horde([size + some.count(at) for at, size in enumerate(piles)]))


def comes_out_with_horde(game, seat):
    """Whether some way of carrying out the waiting effects leaves the seat the cards of a horde."""
    view = game.view(seat)
    if view.step == "effects" and view.to_act == seat:
        return any(comes_out_with_horde(played(game, move), seat) for move in game.legal_moves())
    return has_horde(sizes(view, seat))


def would_hold(view, seat, number):
    taking = replace(view, seat=seat, to_act=seat, active=seat, step="flip", effects=()).deal(0)
    return comes_out_with_horde(played(taking, f"take {number}"), seat)


def has_time(view, seat):
    """Whether the seat gets to form a horde, if every turn from now on is as short as can be."""
    if view.options["final_hordes"] or seat == view.active == view.to_act:
        return True
    game, turns = view.deal(0), 0
    while not game.is_over:
        now, moves = game.view(None), game.legal_moves()
        turns += now.active != view.active
        if now.active == seat and turns:
            return True
        game.play(next((move for move in moves if move.startswith("take")), moves[0]))
    return False


def flips(view):
    """Each card that can be flipped next, as the game after it and its number of copies."""
    source = (view.deck or view.discards) if view.passes_left else {}
    base = replace(view, step="flip", passes_left=2)
    return [(played(replace(base, deck={card: 1}).deal(0), "flip"), copies) for card, copies in source.items()]


def risk(view):
    outcomes = Counter()
    for game, copies in flips(view):
        outcomes[game.view(None).step == "place"] += copies
    return outcomes[False], outcomes.total()


class Truth:
    def __init__(self, view, move, other):
        self.view, self.move, self.other, self.seat = view, move, other, view.seat
        self.game = played(view.deal(1), move)
        self.then, words = self.game.view(view.seat), move.split()
        self.number = int(words[1]) if words[1:] and words[1].isdigit() else None

    def gives(self, view, seat, number):
        return not has_horde(sizes(view, seat)) and would_hold(view, seat, number) and has_time(view, seat)

    def left(self, taken):
        return [number for number, row in enumerate(self.view.rows, 1) if row.cards and number != taken]

    def collects_next(self, seat):
        return seat == (self.seat + 1) % self.view.players != self.view.active

    # Flipping and placing

    def is_safe_flip(self):
        return risk(self.view)[0] == 0

    def is_risk_flip(self, bad, of, **shown):
        return (bad, of) == risk(self.view) and shown == {"percent": percent(bad / of)}

    is_risk_avoids = is_risk_flip

    def is_safe_next(self):
        return risk(self.then)[0] == 0

    def is_risk_next(self, bad, of, **shown):
        return (bad, of) == risk(self.then) and shown == {"percent": percent(bad / of)}

    def is_at_stake(self, n):
        return n == max(map(zombies, self.view.rows))

    def is_flip_horde(self, n, of):
        def is_lucky(game):
            moves = game.legal_moves() if game.view(None).step == "place" else []
            return any(would_hold(played(game, m).view(self.seat), self.seat, m.split()[1]) for m in moves)

        outcomes = flips(self.view)
        return (n, of) == (sum(copies for game, copies in outcomes if is_lucky(game)), sum(c for _, c in outcomes))

    def is_flip_grows(self, n, of, most):
        def grows(game):
            moves = game.legal_moves() if game.view(None).step == "place" else []
            return any(max(map(zombies, played(game, move).view(None).rows)) == most for move in moves)

        outcomes = flips(self.view)
        counts = sum(copies for game, copies in outcomes if grows(game)), sum(copies for _, copies in outcomes)
        return (n, of) == counts and most == max(map(zombies, self.view.rows)) + 1

    def is_flip_starts(self, n, of):
        def must_start(game):
            now = game.view(self.seat)
            return now.step == "place" and not any(now.rows[int(m.split()[1]) - 1].cards for m in now.legal_moves)

        return n == sum(copies for game, copies in flips(self.view) if must_start(game))

    def is_goes_left(self):
        cards = self.then.rows[self.number - 1].cards
        return len(cards) > 1 and cards == (self.view.flipped, *self.view.rows[self.number - 1].cards)

    def is_row_holds(self, row, n):
        return zombies(self.then.rows[row - 1]) == n

    def is_row_takes(self, n, of):
        placing = [(game, copies) for game, copies in flips(self.then) if game.view(None).step == "place"]
        return n == sum(c for game, c in placing if any(m.split()[1] == str(self.number) for m in game.legal_moves()))

    def is_row_finishes(self, seat):
        return self.gives(self.then, seat, self.number) and not self.gave(seat)

    def is_row_spoils(self, seat):
        return self.gave(seat) and not self.gives(self.then, seat, self.number)

    def gave(self, seat):
        cards = self.view.rows[self.number - 1].cards
        return cards and self.gives(replace(self.then, rows=self.view.rows), seat, self.number)

    # Taking

    def is_brings(self, n):
        return sum(sizes(self.then, self.seat)) - sum(sizes(self.view, self.seat)) == n

    def is_finishes(self):
        return self.gives(self.view, self.seat, self.number)

    def is_axe_breaks(self):
        spared = replace(self.then, effects=tuple(card for card in self.then.effects if card != "AXE"))
        otherwise = has_horde(sizes(spared, self.seat)) or comes_out_with_horde(spared.deal(0), self.seat)
        return "AXE" in self.then.effects and otherwise and not comes_out_with_horde(self.game, self.seat)

    def is_denies(self, seat):
        elsewhere = any(would_hold(self.then, seat, n) for n, row in enumerate(self.then.rows, 1) if row.cards)
        return self.gives(self.view, seat, self.number) and not elsewhere

    def is_leaves(self, row, seat, n):
        most = max(zombies(self.view.rows[at - 1]) for at in self.left(self.number))
        return self.collects_next(seat) and row != self.number and n == most == zombies(self.view.rows[row - 1])

    def is_leaves_horde(self, row, seat):
        return self.collects_next(seat) and row != self.number and self.gives(self.view, seat, row)

    def is_axe(self):
        return "AXE" in self.view.rows[self.number - 1].cards

    def is_net(self):
        return "NET" in self.view.rows[self.number - 1].cards

    def is_shotgun(self):
        return "SHOTGUN" in self.view.rows[self.number - 1].cards

    # Hordes and effects

    def is_horde_safe(self, n):
        return sum(sizes(self.view, self.seat)) - sum(sizes(self.then, self.seat)) == n

    def is_horde(self, n, gain):
        gained = self.then.scores[self.seat] - self.view.scores[self.seat]
        return self.is_horde_safe(n) and gained == gain and not self.view.options["final_hordes"]

    def is_no_horde(self):
        return self.then.stocks == self.view.stocks and not self.view.options["final_hordes"]

    def is_horde_later(self):
        return has_horde(sizes(self.then, self.seat)) and self.view.options["final_hordes"]

    def is_misses(self):
        return self.then.stocks == self.view.stocks

    def is_pile(self, seat, number, n):
        return sizes(self.then, seat)[number - 1] == n

    def will_hold(self, seat):
        lasts = seat != self.seat or comes_out_with_horde(self.game, seat)
        return has_horde(sizes(self.then, seat)) and lasts and has_time(self.view, seat)

    def is_keeps_horde(self, seat):
        return has_horde(sizes(self.view, seat)) and self.will_hold(seat)

    def is_gets_horde(self, seat):
        return not has_horde(sizes(self.view, seat)) and self.will_hold(seat)

    def is_now_short(self, seat, n):
        return lacking(sizes(self.then, seat)) == n

    def is_stays_short(self, seat, n):
        return lacking(sizes(self.view, seat)) == n == lacking(sizes(self.then, seat))

    def is_against(self, other, points):
        def count(name, move):
            then, number = played(self.view.deal(1), move).view(self.seat), int(move.split()[1])
            if name == "risk":
                bad, size = risk(then)
                return percent(bad / size)
            return zombies(self.view.rows[number - 1]) if name == "brings" else max(map(zombies, then.rows))

        told = ((point.code.split(".")[-1], point.args) for point in points)
        return all(args == {"mine": count(name, self.move), "theirs": count(name, self.other)} for name, args in told)
