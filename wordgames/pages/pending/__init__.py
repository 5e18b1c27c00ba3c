"""The admin’s page of unpublished changes. Like publishing, it knows all the games."""
