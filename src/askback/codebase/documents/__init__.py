"""The spec and ba-gates themes, on requirement documents."""
