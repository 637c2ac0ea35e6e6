"""Draws the tile sheets in assets/ and lays out the samples in projects/."""
