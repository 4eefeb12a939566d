"""Records a program's run, step by step, for the page to play back. It starts at session.py."""
