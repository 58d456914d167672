"""The benchmarks. Each module is a program that tests/bench/run starts."""
