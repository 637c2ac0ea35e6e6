"""An island on a grid of hexagons, for a strategy game."""
