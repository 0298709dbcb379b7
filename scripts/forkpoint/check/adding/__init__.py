"""Make a new fact from an address and a few words. Nothing is written until its source has borne it out."""
