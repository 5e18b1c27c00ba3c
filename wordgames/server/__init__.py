"""Running the site: the server, its health, and its housekeeping."""
