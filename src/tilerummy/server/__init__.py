"""The game server. Workers import this package, so it imports nothing itself."""
