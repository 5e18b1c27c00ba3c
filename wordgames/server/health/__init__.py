"""The admin's page that says whether the site is well."""
