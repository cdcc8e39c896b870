"""Which files count, what they define and what calls what."""
