"""The block structure of a file. `document.py` is the way in, and `tree.py` what comes out."""
