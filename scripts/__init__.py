"""Scripts that write generated files. Run one with `python -m scripts.NAME`."""
