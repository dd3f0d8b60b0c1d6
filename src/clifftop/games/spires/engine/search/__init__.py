"""The searches: Hard's alpha-beta, the fixed-depth one of Normal, and the prover's."""
