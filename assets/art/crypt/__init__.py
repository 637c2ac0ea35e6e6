"""An isometric crypt, lit by candles."""
