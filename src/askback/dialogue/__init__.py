"""The teaching rules, as small stages with no I/O."""
