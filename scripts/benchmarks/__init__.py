"""Benchmarks. Each measures ours and a baseline in the same run."""
