"""Play one card: set the scene, take the steps as a reader would, and look at what is left."""
