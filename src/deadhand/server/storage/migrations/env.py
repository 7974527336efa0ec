"""Alembic's entry point. `storage.migrate` passes a connection that already holds the lock and the transaction."""

from alembic import context

context.configure(connection=context.config.attributes["connection"], transactional_ddl=True)
context.run_migrations()
