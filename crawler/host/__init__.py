"""Hosting the game for other players. Those who come by browser do so through `crawler.web`."""
