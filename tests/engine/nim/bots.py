from clifftop.core.bots import RandomBot


def make(level, rng, budget):
    return RandomBot(rng)
