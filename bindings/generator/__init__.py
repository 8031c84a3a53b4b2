"""The parts of generate.py: a reader of the headers, and a writer for each language."""
