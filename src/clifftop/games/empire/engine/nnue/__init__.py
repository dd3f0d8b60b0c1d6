"""Empire's network: the chance that a seat wins from an afterstate, by what that seat can see."""
