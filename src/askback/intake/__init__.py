"""Problems from outside the bank: fetching, reading and classifying their statements."""
