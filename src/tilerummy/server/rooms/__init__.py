"""A room as a frozen value, and the pure functions that change it. Time is passed in."""
