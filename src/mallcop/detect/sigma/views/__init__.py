"""For each vendor, where the fields that SigmaHQ names are in its records."""
