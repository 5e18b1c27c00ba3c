"""What makes the site installable."""
