"""The admin's page on which a host makes the site their own, and the files that come of it."""
