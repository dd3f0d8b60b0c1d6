"""What the compiled engines share: `native` helpers, and the `nnue` with its learner."""
