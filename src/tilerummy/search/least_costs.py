"""Lower bounds that hold for every state with the same place and as many free jokers."""

from tilerummy.search import plain as cython

NEVER = 1 << 16
"""The cost of what cannot be done."""


class LeastCosts:
    """Each bound is 0 until it is raised. Reading one is much cheaper than asking the memo."""

    def __init__(self) -> None:
        if not cython.compiled:
            self.costs = [0] * 90  # For 0 to 4 jokers, at each place up to three past the last.

    def at(self, place: int, jokers: int) -> int:
        """No way to finish from this place, with these free jokers, costs less."""
        return self.costs[5 * place + jokers]

    def raise_to(self, place: int, jokers: int, cost: int) -> None:
        """It costs no less from an earlier place, or with fewer jokers."""
        for fewer in range(jokers + 1):
            for earlier in range(place, 0, -1):
                if self.at(earlier, fewer) >= cost:
                    break
                self.costs[5 * earlier + fewer] = cost
