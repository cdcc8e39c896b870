"""Taking the record elsewhere, and bringing another in."""
