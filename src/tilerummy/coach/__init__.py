"""Hints, reviews and puzzles. A hint or a review's verdict rests on one player's view alone."""

from tilerummy.coach.advice import Advice
from tilerummy.coach.chances import Chance
from tilerummy.coach.hints import Hint, hint
from tilerummy.coach.puzzles import Puzzle, daily_puzzle, find_puzzle, grade_puzzle
from tilerummy.coach.reviews import Review, review

__all__ = [
    "Advice",
    "Chance",
    "Hint",
    "Puzzle",
    "Review",
    "daily_puzzle",
    "find_puzzle",
    "grade_puzzle",
    "hint",
    "review",
]
