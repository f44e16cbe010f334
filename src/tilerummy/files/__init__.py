"""The files that people write and save: rules, positions and score sheets."""
