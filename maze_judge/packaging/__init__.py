"""Zips that carry the judge elsewhere: the student's kit and Gradescope's bundle."""
