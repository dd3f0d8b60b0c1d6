"""The routes for whoever looks after a server."""

from fastapi import Response
from prometheus_client import CONTENT_TYPE_LATEST

from clifftop.api.errors import Unavailable
from clifftop.api.routing import Routes
from clifftop.core.messages import msg
from clifftop.server import metrics
from clifftop.server.http.calls import HttpCall
from clifftop.server.http.models import Health
from clifftop.server.store import statements

public = Routes(tag="hosting")


@public.get("/healthz")
async def health(call: HttpCall) -> Health:
    """200 while games can be read and stored."""
    await call.site.store.read(statements.read_pulse)
    if call.site.store.trouble:
        raise Unavailable(msg("The database is not taking changes."))
    return {"status": "ok"}


@public.get("/metrics")
async def read_metrics(call: HttpCall) -> Response:
    """For Prometheus."""
    return Response(metrics.report(), media_type=CONTENT_TYPE_LATEST)
