"""The parts of benchmark.py. Each has a `run` that prints its figures."""
