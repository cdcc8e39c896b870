"""TypeScript: its starter, its toolchain and its checks. JavaScript's driver runs it."""
