"""The guide, and the code that the companion shares with the generator, as `make plugin` wrote them."""
