"""One good plan, as data, and the means to write it out in any style."""

from dataclasses import dataclass, replace

from tests.tools import write_files

from .styles import STYLES

MAZES = {
    "hall": "#######\n S    #\n# ### #\n#   #E#\n#######\n",
    "tiny": "####\n#SE#\n#  #\n#  #\n####\n",
    "huge": "S" + " " * 99 + "E\n" + ("#" * 101 + "\n") * 4,
    "ragged": "#####\n#S  #\n#  #\n#  E#\n#####\n",
    "stray": "#####\n#S ?#\n#   #\n#  E#\n#####\n",
    "startless": "#####\n#   #\n#   #\n#  E#\n#####\n",
}
SKELETON = """
typedef struct { int row, column; } Place;
struct maze { char cells[100][100]; int width, height; Place player; };
// Reads the file.
int load(struct maze *maze, const char *path);
void show(const struct maze *maze) { /* Prints the map. */ }
int main(int argc, char **argv) {
    // Check the arguments.
    struct maze maze;
    if (argc < 2) return 1;
    load(&maze, argv[1])
}
"""


@dataclass(frozen=True)
class Case:
    name: str
    maze: str  # or nothing, for no arguments
    keys: str
    message: str
    status: int = 0

    def arguments(self, sized):
        rows = MAZES.get(self.maze, MAZES["hall"]).splitlines()
        size = [str(len(rows[0])), str(len(rows))] * sized
        return [f"data/{self.maze}.txt", *size] if self.maze else []


CASES = (
    Case("no_arguments", "", "", "Usage: maze FILE", 1),
    Case("absent_file", "nonexistent", "", "Cannot open the file", 2),
    Case("too_small", "tiny", "", "The maze is too small", 3),
    Case("too_large", "huge", "", "The maze is too large", 3),
    Case("uneven", "ragged", "", "Not a rectangle", 3),
    Case("symbol", "stray", "", "Illegal character", 3),
    Case("no_start", "startless", "", "There is no start", 3),
    Case("wall", "hall", "wq", "That is a wall"),
    Case("edge", "hall", "aaq", "That is the edge"),
    Case("unknown_key", "hall", "zq", "Unknown key"),
    Case("map", "hall", "Dmq", " SX   #"),
    Case("win", "hall", "ddddss", "You have won"),
)
SITUATIONS = [
    {"no_args"}, {"missing"}, {"small"}, {"large"}, {"ragged"}, {"bad_char"}, {"no_S"},
    {"valid", "wall", "quit", "lower"},
    {"valid", "move", "edge", "quit", "lower"},
    {"valid", "bad_key", "quit", "lower"},
    {"valid", "move", "map", "quit", "upper", "lower"},
    {"valid", "move", "win", "lower"},
]  # fmt: skip


def changed(name, **changes):
    return tuple(replace(case, **changes) if case.name == name else case for case in CASES)


def write_plan(folder, style="grep", cases=CASES, *, sized=False, edit=None, files=None):
    script, text, more = STYLES[style](cases, sized)
    mazes = {f"data/{name}.txt": rows for name, rows in MAZES.items()}
    text = edit(text) if edit else text
    return write_files(folder, {script: text, "maze.c": SKELETON, **mazes, **more, **(files or {})})
