"""The terminal face: it draws turns and passes on input."""
