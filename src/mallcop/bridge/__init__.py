"""Answer questions that were asked in a browser."""
