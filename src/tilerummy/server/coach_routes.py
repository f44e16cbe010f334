"""The HTTP routes for hints, reviews, puzzles and the solver page. docs/coach.md lists them."""

import secrets
from datetime import date
from typing import Any

from fastapi import APIRouter, Request
from fastapi.responses import JSONResponse
from pydantic import Field

from tilerummy.server import coach_answers as answers
from tilerummy.server.bodies import Options
from tilerummy.server.dependencies import Body, FinishedGame, Heavy, Seated
from tilerummy.server.refusals import Refusal

Json = dict[str, Any]

router = APIRouter(prefix="/api")


class Layout(Body):
    table: str = ""
    rack: str = ""


class Asked(Layout):
    rules: str = "standard"
    options: Options = Field({})
    hands: str = ""
    opened: bool = True
    key: str = ""
    taken: str = ""

    def question(self) -> answers.Question:
        return answers.Question(**{name: getattr(self, name) for name in Asked.model_fields})


class ToSolve(Asked):
    objective: str = "tiles"


class PlayAttempt(Asked):
    after: str


class HandAttempt(Asked):
    discard: str


@router.post("/rooms/{code}/hint")
async def hint(seat: Seated, heavy: Heavy) -> Json:
    if not seat.hints:
        raise Refusal("hints-off", "The host has turned hints off at this table.")
    return await heavy(answers.hint, seat.view)


# A review is long, and FastAPI's own encoding would walk through it on the event loop.
@router.get("/rooms/{code}/games/{number}/review")
async def review_game(record: FinishedGame, heavy: Heavy) -> JSONResponse:
    return JSONResponse(await heavy(answers.review, record))


@router.post("/review")
async def review_file(request: Request, heavy: Heavy) -> JSONResponse:
    return JSONResponse(await heavy(answers.review_file, await request.body()))


@router.post("/read")
async def read(asked: Asked, heavy: Heavy) -> Json:
    return await heavy(answers.read, asked.question())


@router.post("/solve")
async def solve(asked: ToSolve, heavy: Heavy) -> Json:
    return await heavy(answers.solve, asked.question(), asked.objective)


@router.post("/restore")
async def restore(asked: Asked, heavy: Heavy) -> Json:
    return await heavy(answers.restore, asked.question())


@router.post("/check")
async def check(attempt: PlayAttempt, heavy: Heavy) -> Json:
    return await heavy(answers.check, attempt.question(), attempt.after)


@router.post("/check-hand")
async def check_hand(attempt: HandAttempt, heavy: Heavy) -> Json:
    return await heavy(answers.check_hand, attempt.question(), attempt.discard)


@router.post("/puzzles/grade")
async def grade_puzzle(layout: Layout, heavy: Heavy) -> Json:
    return await heavy(answers.puzzle, layout.table, layout.rack)


@router.get("/puzzles/new/{level}")
async def new_puzzle(level: str, heavy: Heavy) -> Json:
    return await heavy(answers.new_puzzle, level, secrets.randbits(64))


@router.get("/puzzles/daily/{day}")
async def daily_puzzle(day: date, heavy: Heavy) -> Json:
    return await heavy(answers.daily_puzzle, day)
