"""Hold each piece of a fact's evidence against its source."""
