"""One folder for each thing that a guide can show. `registry` lists them."""
