"""A chess board and its pieces."""
