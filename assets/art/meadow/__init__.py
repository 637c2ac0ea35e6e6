"""A top-down countryside in 16 x 16 tiles, lit from the upper left."""
