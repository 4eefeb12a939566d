"""Stand-ins for modules of SciPy and OpenCV, with gridlore behind a few of their functions."""
