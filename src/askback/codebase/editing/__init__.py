"""Interactive mode: planting a fault in a scratch copy, and judging the edit."""
