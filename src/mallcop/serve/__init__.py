"""The self-hosted service: bridge queue, model gateway, alerts and the web page."""
