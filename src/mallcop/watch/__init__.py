"""The watcher: poll the sources, store what is new, and detect."""
