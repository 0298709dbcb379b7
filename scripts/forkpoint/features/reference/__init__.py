"""The data reference and the JSON Schemas, made from the models."""
