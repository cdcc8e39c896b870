"""The proof that a lesson is fit to teach."""
