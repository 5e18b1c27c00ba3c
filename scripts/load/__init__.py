"""A load generator that plays real rounds over HTTP, for benchmarks and tests.

It shares a machine with the server, so it thinks ahead (`plans`) and parses no HTML.
"""
