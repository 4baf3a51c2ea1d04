"""A support agent on the OpenAI Agents SDK. It has the lab's tools, and no others."""

import asyncio
import json
import os
import sys

from agents import Agent, ModelSettings, OpenAIChatCompletionsModel, Runner, set_tracing_disabled
from agents.mcp import MCPServerStreamableHttp
from openai import AsyncOpenAI


async def main(model: str) -> None:
    job = json.load(sys.stdin.buffer)
    async with MCPServerStreamableHttp({"url": os.environ["SUPPORT_ASSISTANT_MCP_URL"]}) as lab:
        agent = Agent(
            name="support",
            instructions=job["system"],
            mcp_servers=[lab],
            model=OpenAIChatCompletionsModel(model, AsyncOpenAI()),
            model_settings=ModelSettings(temperature=0, max_tokens=400),
        )
        result = await Runner.run(agent, job["prompt"])
    sys.stdout.buffer.write(result.final_output.encode())


set_tracing_disabled(True)
asyncio.run(main(sys.argv[1]))
