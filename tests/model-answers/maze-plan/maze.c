// The outline of the maze game: maze FILE WIDTH HEIGHT
#include <stdbool.h>

typedef struct {
    int row, column;
} Place;

typedef struct {
    char cells[100][100];
    int width, height;
    Place start, exit;
} Maze;

// Reads a width or a height. False unless it is a whole number from 5 to 100.
bool read_side(const char *text, int *side);

// Reads the file into the maze. False, with a message, if it cannot be read.
bool load_maze(const char *path, Maze *maze);

// Checks the shape, the characters, and that there is one S and one E.
bool check_maze(const Maze *maze);

// Prints the map, with an X at the player's place.
void show_map(const Maze *maze, Place player);

// Gives the player's place after a key. At a wall or the edge it warns, and stays.
Place move_player(const Maze *maze, Place player, char key);

// Whether the player stands on the exit.
bool has_won(const Maze *maze, Place player);

int main(int argc, char **argv) {
    // Show the usage unless there are three arguments.
    Maze maze;
    if (argc != 4) return 1;
    if (!read_side(argv[2], &maze.width) || !read_side(argv[3], &maze.height)) return 1;
    if (!load_maze(argv[1], &maze) || !check_maze(&maze)) return 1;

    Place player = maze.start;
    while (!has_won(&maze, player)) {
        // Read a line. Q quits, M calls show_map, and W, A, S or D calls move_player.
    }
    // Say that the player has won.
    return 0;
}
