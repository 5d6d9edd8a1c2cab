"""Assesses what the maze brief marks: a test script, its data and a skeleton.

The script is run many times against a stand-in for the program that does not exist yet.
`assessment.assess` is the way in, and docs/judge/maze-plan.md gives the method.
"""
