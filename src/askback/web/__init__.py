"""The browser face: it draws turns and passes on input, and holds no teaching rule."""
