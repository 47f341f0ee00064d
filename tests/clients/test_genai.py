"""Google's `google-genai` package, which converts each tool before a model sees it."""

import pytest
from google.genai._mcp_utils import mcp_to_gemini_tool
from mcp import Client
from mcp.client.oauth import BearerAuth

from support import SITE, as_owner


@pytest.mark.anyio
@pytest.mark.parametrize("query", ["", "?brief=true"])
async def test_it_takes_every_tool_with_all_its_arguments(query: str) -> None:
    token = as_owner("token", "create", "--name", "genai", "--role", "analyst")["token"]
    async with Client(f"{SITE}/mcp{query}", auth=BearerAuth(token)) as client:
        tools = (await client.list_tools()).tools
    assert len(tools) > 30
    for tool in tools:
        [function] = mcp_to_gemini_tool(tool).function_declarations or []
        assert function.parameters is not None
        arguments = function.parameters.properties or {}
        assert list(arguments) == list(tool.input_schema["properties"]), tool.name
        assert all(it.type or it.any_of for it in arguments.values()), tool.name
