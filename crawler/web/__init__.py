"""The game in a browser: a page with a terminal on it, and a websocket to a game's process."""
