"""The level Normal. It has an evaluation of its own, so that a new network leaves it as it is."""
