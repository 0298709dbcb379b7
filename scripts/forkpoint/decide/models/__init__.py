"""flow.yml, table.yml, steps.yml, survives.yml and skill.yml as typed data."""
