"""What is on disk. Each module owns its files or tables; all of them share one `Database`."""
