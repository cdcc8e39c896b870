"""Java: its starter, its toolchain and its driver."""
