"""One client for every model provider. The Anthropic SDK is imported only when it is used."""
