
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
