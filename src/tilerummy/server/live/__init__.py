"""The rooms that this node holds in memory, with their sockets, clocks and bots."""
