"""Fetch records from files and vendors' APIs, and turn them into events."""
