"""Run experiments, record their outcomes, and find the release in which one changed."""
