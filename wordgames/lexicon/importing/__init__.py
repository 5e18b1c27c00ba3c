"""Imports a list in two steps: a plan that changes nothing, then all of that plan or none."""
