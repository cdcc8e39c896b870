"""A coding tutor that runs your code and asks back."""
