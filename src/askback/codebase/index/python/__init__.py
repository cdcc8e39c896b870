"""Python call edges: each file is lowered to a small program, which is then followed."""
