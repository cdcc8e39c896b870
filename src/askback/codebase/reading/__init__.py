"""One function or class, read afresh: its source, control flow and members."""
