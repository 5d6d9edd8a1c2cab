import sys

from maze_judge.cli import main

sys.exit(main())
