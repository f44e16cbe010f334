"""The database: the one truth that every node shares."""
