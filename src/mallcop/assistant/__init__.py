"""One chat turn: briefing, tools and checked citations."""
