"""The admin’s page of unpublished changes."""
