from alembic import context

# The caller owns the connection and its transaction, and holds the lock that keeps other nodes out.
context.configure(**context.config.attributes)
context.run_migrations()
