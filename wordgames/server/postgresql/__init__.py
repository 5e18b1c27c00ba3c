"""Django's PostgreSQL backend, made to fail and to recover quickly."""
