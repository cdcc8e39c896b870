"""One module for each page. `add_to` gives it its address."""
