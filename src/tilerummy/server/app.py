"""The web application, put together."""

from fastapi import FastAPI, Request, Response
from fastapi.exceptions import RequestValidationError
from fastapi.responses import RedirectResponse
from starlette.exceptions import HTTPException

from tilerummy.errors import InputError, TileRummyError
from tilerummy.server import coach_routes, pages, routes, score_routes
from tilerummy.server.bodies import first_fault
from tilerummy.server.dependencies import Served
from tilerummy.server.guard import Guard, error_response
from tilerummy.server.refusals import Refusal
from tilerummy.server.services import Services
from tilerummy.server.sockets import serve_socket
from tilerummy.version import VERSION

ROUTERS = [routes.router, coach_routes.router, score_routes.router]


def create_app(services: Services) -> FastAPI:
    app = FastAPI(
        title="tilerummy",
        version=VERSION,
        openapi_url="/api/openapi.json",
        # FastAPI's own pages load their scripts from another host.
        docs_url=None,
        redoc_url=None,
    )
    app.state.services = services
    app.add_middleware(Guard, settings=services.settings, site=services.site)
    for kind in (TileRummyError, RequestValidationError, HTTPException):
        app.add_exception_handler(kind, _answer_error)
    app.router.add_websocket_route("/api/rooms/{code}/socket", serve_socket)
    app.add_api_route("/healthz", _health, methods=["GET", "HEAD"], include_in_schema=False)
    for router in (*ROUTERS, pages.router):
        app.include_router(router)
    return app


async def _health(services: Served) -> dict[str, str]:
    if not services.hall.node.is_steady:
        raise Refusal("storage-failed", "The server cannot use its database.")
    return {"status": "ok"}


async def _answer_error(request: Request, error: Exception) -> Response:
    is_missing = isinstance(error, HTTPException) and error.status_code == 404
    if (is_missing or getattr(error, "code", None) == "not-found") and pages.is_navigation(request):
        return RedirectResponse("/")
    if isinstance(error, RequestValidationError):
        return error_response(first_fault("bad-request", error.errors()))
    if isinstance(error, HTTPException):
        code = "not-found" if error.status_code == 404 else "bad-request"
        return error_response(InputError(code, f"{error.detail}."), error.status_code)
    assert isinstance(error, TileRummyError)
    return error_response(error)
