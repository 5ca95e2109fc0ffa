"""The interactive chat: its prompt, slash commands and screen."""
