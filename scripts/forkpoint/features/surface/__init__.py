"""The names that each agent offers, and what the guide tells readers to type."""
