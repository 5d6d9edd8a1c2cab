"""The brief's maze game.

Start-up time is most of a short game, so this package avoids the slow imports: typing,
dataclasses, argparse, pathlib and re.
"""

__version__ = "1.0.0"
