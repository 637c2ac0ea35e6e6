"""A platform game of three maps."""
