"""The Python `mcp` package, through the whole OAuth flow."""

from typing import Any

import anyio
import httpx2
import pytest
from mcp import Client
from mcp.client.oauth import AuthorizationRequiredError, BrowserAuth

from support import SITE, as_owner, call, consenting

pytestmark = pytest.mark.anyio

ENDPOINT = f"{SITE}/mcp"


async def authorized(name: str, role: str) -> BrowserAuth:
    """Connects once, while an owner consents in Chromium."""
    async with anyio.create_task_group() as browser:
        auth = consenting(browser, name, role)
        async with Client(ENDPOINT, auth=auth) as client:
            await call(client, "app_list")
    return auth


def token_named(name: str) -> Any:
    [token] = [token for token in as_owner("token", "list") if token["name"] == name]
    return token


async def test_it_gets_the_owners_role_refreshes_as_the_same_token_and_revokes() -> None:
    auth = await authorized("py-flow", "reader")
    grant, before = auth.for_server(ENDPOINT), token_named("py-flow")
    assert before["client"].startswith("Python host at 127.0.0.1:")
    old_token = await grant.get_access_token()
    assert (await grant.refresh()).access_token != old_token
    async with Client(ENDPOINT, auth=auth) as client:
        await call(client, "app_create", 403, name="A")
    assert as_owner("audit", "list", "--verdict", "blocked")[0]["actor"]["id"] == before["id"]

    assert await grant.delete_tokens(revoke=True)
    assert token_named("py-flow")["state"] == "revoked"


async def test_a_refresh_token_that_is_used_again_ends_the_grant() -> None:
    grant = (await authorized("py-refresh", "agent")).for_server(ENDPOINT)
    spent = await grant.get_tokens()
    assert spent is not None
    await grant.refresh()
    await grant.set_tokens(spent)
    with pytest.raises(AuthorizationRequiredError):
        await grant.refresh()
    assert token_named("py-refresh")["state"] == "revoked"


async def test_its_token_is_refused_by_another_audience() -> None:
    grant = (await authorized("py-audience", "agent")).for_server(ENDPOINT)
    headers = {"Authorization": f"Bearer {await grant.get_access_token()}"}
    async with httpx2.AsyncClient() as http:
        refusal = await http.get(f"{SITE}/api/v1/commands", headers=headers)
    assert refusal.status_code == 401
    assert refusal.json()["message"] == f"This token is only for {ENDPOINT}"
