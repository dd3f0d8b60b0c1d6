"""Rise's network: its features, its evaluation, and the samples that it learns from."""
