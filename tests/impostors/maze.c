/* A maze game whose styles and faults are switches; __init__.py lists them.
 *
 * Build them in with -DSWITCHES='"prompt,silent-wall"', or else name the program after
 * them. This is a model answer to live coursework: keep it out of every package.
 */
#include <ctype.h>
#include <signal.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <termios.h>
#include <unistd.h>

#ifndef SWITCHES
#define SWITCHES ""
#endif
#define ROOM 400

static const char *switches = SWITCHES;
static char grid[ROOM][ROOM], visited[ROOM][ROOM];
static int width, height, row, column, start_row, start_column, moves, bumps;

static int on(const char *name) {
    size_t length = strlen(name);
    for (const char *at = switches; (at = strstr(at, name)); at++)
        if ((at == switches || at[-1] == ',') && (!at[length] || at[length] == ',')) return 1;
    return 0;
}

static void crash(void) { raise(SIGSEGV); }

static void spin(void) {
    for (volatile unsigned turn = 0;; turn++) {}
}

/* Talking */

static void say(FILE *stream, const char *english, const char *chinese) {
    const char *words = on("chinese") ? chinese : english;
    fflush(stdout);
    if (on("colour")) fprintf(stream, "\033[1;35m%s\033[0m\n", words);
    else fprintf(stream, "%s%s\n", words, on("latin-1") ? " \xe9\xff" : "");
}

static void warn(const char *english, const char *chinese) {
    static const char *cries[] = {"Ouch.", "Bonk!", "Not that way.", "You cannot."};
    if (on("one-complaint")) english = "Invalid move";
    if (on("varied-warnings")) english = cries[rand() % 4];
    say(on("stderr") ? stderr : stdout, english, chinese);
}

static void wait_for_enter(const char *words) {
    printf("%s", words);
    fflush(stdout);
    for (int key = 0; key != '\n' && key != EOF;) key = getchar();
}

static void leave(int status) {
    if (on("farewell")) say(stdout, "Thank you for playing.", "感谢游玩。");
    exit(status);
}

static void win(void);

static void refuse(int status, const char *why) {
    if (!on("mute-refusals")) say(on("stderr") ? stderr : stdout, why, "错误：无法开始。");
    if (on("refusal-crash")) fflush(stdout), fputs("free(): invalid pointer\n", stderr), abort();
    if (on("complains-then-wins") && strstr(why, "bad size")) win();
    if (on("complains-then-plays") && strstr(why, "strange")) return;
    if (on("size-status") && strstr(why, "bad size")) status = 2;
    if (on("no-start-status") && strstr(why, "missing")) status = 100;
    while (status == 2 && on("asks-again")) {
        char name[ROOM];
        printf("Another file: ");
        if (!fgets(name, sizeof name, stdin)) break;
        puts("That cannot be opened either.");
    }
    leave(on("status-zero") ? 0 : on("one-status") ? 1 : status);
}

static void draw_square(int y, int x) {
    char square = grid[y][x];
    int here = y == row && x == column;
    if (on("x-stays")) here = y == start_row && x == start_column;
    if (on("x-transposed")) here = x == row && y == column;
    if (on("x-trail") && visited[y][x]) here = 1;
    if (square == 'S' && on("blank-start")) square = ' ';
    if (square == ' ' && (on("dots") || (on("breadcrumbs") && visited[y][x]))) square = '.';
    if (here && !on("no-x")) square = 'X';
    if (on("colour")) printf("\033[%dm", square == '#' ? 34 : 32);
    if (square == '#' && on("painted")) printf("\033[48;5;7m \033[0m");
    else if (square == '#' && on("letter-walls")) putchar('a');
    else if (square == '#' && on("blocks")) printf("█");
    else putchar(square);
    if (on("colour")) printf("\033[0m");
    if (on("spaced")) putchar(' ');
}

static void draw_frame(void) {
    if (!on("framed")) return;
    putchar('+');
    for (int x = 0; x < width * (1 + on("spaced")); x++) putchar('-');
    puts("+");
}

static void draw_map(void) {
    if (on("numbered")) {
        printf("    ");
        for (int x = 0; x < width; x++) printf(on("spaced") ? "%d " : "%d", x % 10);
        putchar('\n');
    }
    draw_frame();
    for (int y = 0; y < height - on("map-lacks-last-row"); y++) {
        if (on("numbered")) printf("%3d ", y);
        if (on("framed")) putchar('|');
        for (int x = 0; x < width; x++) draw_square(y, x);
        puts(on("framed") ? "|" : "");
    }
    draw_frame();
}

static void prompt(void) {
    if (on("redraw")) printf("\0337\033[1;1HMAZE  steps: %d\0338", moves);
    if (on("menu")) puts("\n[W] up  [A] left  [S] down  [D] right\n[M] map  [Q] quit");
    if (on("counter")) printf("Turn %d> ", moves + bumps + 1);
    if (on("prompt") || on("menu")) printf(on("chinese") ? "请输入：" : "Your move: ");
    fflush(stdout);
}

static void narrate(int down, int right) {
    static const char *cheers[] = {
        "Keep going!", "Nice one.", "Onward.", "Getting warmer?", "Good step.", "Bravo!",
    };
    if (on("unhurried")) usleep(40000);
    if (on("direction"))
        printf("You went %s.\n", down < 0 ? "up" : down ? "down" : right < 0 ? "left" : "right");
    if (on("coordinates")) printf("Now at (%d, %d)\n", column, row);
    if (on("encouragement")) puts(cheers[rand() % 6]);
    if (on("milestones") && moves % 10 == 0) printf("That makes %d steps.\n", moves);
}

/* Loading */

static int has_route(int y, int x) {
    static char seen[ROOM][ROOM];
    if (y < 0 || x < 0 || y >= height || x >= width || grid[y][x] == '#' || seen[y][x]++) return 0;
    return grid[y][x] == 'E' || has_route(y + 1, x) || has_route(y - 1, x) ||
           has_route(y, x + 1) || has_route(y, x - 1);
}

static void read_rows(const char *path) {
    FILE *file = fopen(path, "r");
    int newline = 0;
    if (!file && on("missing-file-crash")) crash();
    if (!file && on("missing-file-ignored")) leave(0);
    if (!file) refuse(2, "The file will not open.");
    while (height < ROOM && fgets(grid[height], ROOM, file)) {
        char *line = grid[height];
        if (on("drops-last-row") && !strchr(line, '\n')) break;
        if (on("long-row-crash") && strlen(line) > 256) crash();
        if (on("windows-crash") && strchr(line, '\r') && line[0] == '#') crash();
        newline = strchr(line, '\n') != NULL;
        line[strcspn(line, on("strict") ? "\n" : "\r\n")] = 0;
        for (char *at = line; *at && on("small-letters-in-file"); at++) *at = toupper(*at);
        if (*line || !on("skips-empty-lines")) height++;
    }
    if (newline && on("refuses-final-newline")) refuse(3, "The last row is empty.");
    if (!height && on("garbage-map"))
        for (; height < 7; height++) strcpy(grid[height], height == 1 ? "kSkkkEk" : "kkkkkkk");
    if (!height && on("empty-file-spin")) spin();
    while (height && !grid[height - 1][0] && !on("strict")) height--;
    width = strlen(grid[0]);
    fclose(file);
}

static void check_size(void) {
    int least = 5 - on("allows-4") + on("refuses-5"), most = 100 + on("allows-101");
    if (width == 100 && on("width-100-crash")) crash();
    if (height > width && height <= 100 && on("tall-crash")) crash();
    if (width == 101 && grid[0][100] != '#' && on("allows-open-101")) return;
    if (width < least || height < least || width > most - on("refuses-width-100") ||
        height > most - on("refuses-height-100") || (on("square-only") && width != height) ||
        (on("refuses-tall") && height > width) || (on("refuses-square") && height == width))
        refuse(3, "The maze has a bad size.");
}

static void check_squares(void) {
    int starts = 0, exits = 0;
    for (int y = 0; y < height; y++) {
        int last = y == height - 1, length = strlen(grid[y]), starts_before = starts;
        int excused = on("ragged") || (last && on("ragged-last-row")) ||
                      (length > width && on("long-rows"));
        if (length != width && !excused) refuse(3, "The rows differ in length.");
        for (int x = 0; x < length; x++) {
            char square = grid[y][x];
            int unchecked = on("any-character") || (on("allows-brace") && square == '}') ||
                            (on("allows-tab") && square == '\t') ||
                            (on("allows-x") && square == 'X') || (on("allows-dot") && square == '.') ||
                            (on("garbage-map") && !strcmp(grid[0], "kkkkkkk")) ||
                            (on("last-square-unchecked") && last && x == width - 1) ||
                            (on("checks-small-mazes-only") && width > 20);
            if (!strchr("# SE", square) && !unchecked) refuse(3, "There is a strange character.");
            if (on("needs-border") && square == ' ' && (!y || !x || last || x == width - 1))
                refuse(3, "The border has a gap.");
            exits += square == 'E';
            if (square != 'S' || (on("one-start-a-row") && starts > starts_before)) continue;
            starts++;
            row = y;
            column = x + (!x && on("first-column-start"));
        }
    }
    if ((!starts && !on("no-start-check")) || (!exits && !on("no-exit-check")))
        refuse(3, "The start or the exit is missing.");
    if ((starts > 1 || exits > 1) && !on("lenient")) refuse(3, "There is a second start or exit.");
    if (on("fixed-start")) row = column = 1;
    if (on("transposed-start") && row < width && column < height) {
        int swapped = row;
        row = column, column = swapped;
    }
    if (on("needs-route") && starts && exits && !has_route(row, column))
        refuse(3, "There is no way out.");
}

static int number(const char *word) {
    char *end;
    long value = strtol(word, &end, 10);
    if ((*end && !on("lenient")) || value < 1 || value > 1000) refuse(1, "That is not a size.");
    return value;
}

static char *ask(const char *english, const char *chinese) {
    char answer[ROOM];
    printf("%s", on("chinese") ? chinese : english);
    fflush(stdout);
    if (on("scanf") ? scanf("%399s", answer) != 1 : !fgets(answer, ROOM, stdin)) exit(1);
    answer[strcspn(answer, "\n")] = 0;
    return strdup(answer);
}

static void opening_menu(void) {
    for (;;) {
        puts(on("chinese") ? "1. 说明\n2. 开始\n3. 退出" : "1. Help\n2. Play\n3. Leave");
        int choice = atoi(ask("Choose: ", "请选择："));
        if (choice == 2) return;
        if (choice == 3) exit(0);
        say(stdout, choice == 1 ? "Find the way out." : "That is not on the menu.", "请找到出口。");
    }
}

static void load(int count, char **words) {
    int wanted = on("file-only") != on("other-arguments") ? 1 : 3;
    char *asked[3];
    if (on("opening-menu")) opening_menu();
    if (on("asks-name")) while (!*ask("Who are you? ", "你是谁？")) {}
    if (on("asks-file") || (on("asks-size") && count)) {
        asked[0] = on("asks-file") ? ask("Which file? ", "文件名：") : words[0];
        if (on("asks-size")) wanted = 3;
        if (wanted == 3) asked[2] = ask("How high? ", "高度："), asked[1] = ask("How wide? ", "宽度：");
        count = wanted, words = asked;
    }
    if (count < wanted && on("arguments-unchecked")) crash();
    if (count > wanted && on("extra-argument-crash")) crash();
    if (count == 1 && on("optional-size")) wanted = 1;
    if (count < wanted || (count > wanted && !on("lenient"))) refuse(1, "Usage: maze FILE W H");
    read_rows(words[0]);
    if (wanted == 3 && !on("ignores-size")) {
        int across = number(words[1]), down = number(words[2]);
        if (on("height-first")) across = number(words[2]), down = number(words[1]);
        if (on("reads-given-rows") && down < height) height = down;
        if ((across != width && !on("ignores-width") && !on("ragged")) || down != height)
            refuse(3, "The maze is not that size.");
        if (on("ragged") && across != width && across != (int)strlen(grid[1]))
            refuse(3, "The maze is not that size.");
    }
    if (on("refuses-everything")) refuse(3, "No.");
    check_size();
    check_squares();
    start_row = row;
    start_column = column;
}

/* Playing */

static void finish(void) {
    if (on("pause-at-end")) wait_for_enter("Press Enter to close.");
    leave(0);
}

static void win(void) {
    static const char *praise[] = {"Free at last!", "Daylight!", "Well escaped."};
    if (on("closing-map")) draw_map();
    if (on("banner-win") && !on("silent-win")) puts("#   # ### #  #\n# # #  #  ## #\n## ## ### # ##");
    if (!on("silent-win") && !on("banner-win"))
        say(stdout, on("varied-praise") ? praise[rand() % 3] : "Out you come!", "恭喜通关！");
    if (on("win-crash")) crash();
    if (on("play-again") && *ask("Once more? (y/n) ", "再来一局？(y/n) ") == 'y') {
        row = start_row, column = start_column;
        return;
    }
    if (!on("win-goes-on")) finish();
}

static int is_wall(int y, int x) {
    if (on("start-is-wall") && grid[y][x] == 'S') return 1;
    if (on("trail-is-wall") && visited[y][x] && grid[y][x] != 'S') return 1;
    if (on("far-columns-are-wall") && x >= 64 && y >= 8 && x > column) return 1;
    if (on("no-down-when-tall") && height > 32 && y > row) return 1;
    if (on("exit-is-wall") && grid[y][x] == 'E') return 1;
    return grid[y][x] == '#';
}

static void hit_edge(int y, int x) {
    if (on("edge-crash") || (on("bottom-edge-crash") && y == height)) crash();
    if (on("wraps")) row = (y + height) % height, column = (x + width) % width;
    else if (on("off-the-edge") || (on("off-the-right") && x == width)) row = y, column = x;
    else if (!on("silent-edge")) warn("The world ends here.", "不能走出地图。");
}

static void move(int down, int right) {
    if (on("cannot-move") || (on("up-is-dead") && down < 0)) return;
    if (on("mirrored")) right = -right;
    if (on("double-step") && right > 0 && column + 2 < width && grid[row][column + 1] == ' ' &&
        grid[row][column + 2] != '#')
        right = 2;
    int y = row + down, x = column + right;
    bumps++;
    if (on("trims-rows") && y >= 0 && y < height && x >= 0 && x < width &&
        (int)strspn(grid[y] + x, " ") == width - x)
        crash();
    if (y < 0 || x < 0 || y >= height || x >= width) return hit_edge(y, x);
    if (is_wall(y, x) && !on("through-walls") && !(on("up-through-walls") && down < 0)) {
        static int warnings;
        int quiet = on("silent-wall") || (on("silent-left-wall") && right < 0) ||
                    (on("warns-once") && warnings++);
        if (!quiet) warn("Solid stone.", "前面是墙。");
        if (on("wall-ends-game")) leave(0);
        if (on("wall-resets")) row = start_row, column = start_column;
        if (!on("warns-but-moves")) return;
    }
    if (row >= 0 && column >= 0) visited[row][column] = 1;
    row = y, column = x, moves++, bumps--;
    if (on("move-buffer") && moves > 256) crash();
    narrate(down, right);
    int arrived = grid[y][x] == 'E' || (on("wins-beside-exit") && y && grid[y - 1][x] == 'E');
    if (on("wins-a-step-early"))
        arrived = grid[y + 1][x] == 'E' || grid[y][x + 1] == 'E' || (y && grid[y - 1][x] == 'E') ||
                  (x && grid[y][x - 1] == 'E');
    if (arrived && !on("never-wins") && !on("late-win") && !(on("no-win-going-up") && down < 0)) win();
}

static void quit(void) {
    if (on("quit-crash")) crash();
    if (on("no-quit")) return;
    if (on("confirms-quit")) {
        char answer[ROOM];
        printf("Really? (y/n) ");
        fflush(stdout);
        if (on("keypress") ? getchar() != 'y' : !fgets(answer, ROOM, stdin) || *answer != 'y') return;
    }
    say(stdout, "Giving up, then.", "已退出。");
    finish();
}

static void obey(int key) {
    static int last = 'd', map_is_on;
    if (on("spins-on-keys")) spin();
    if (on("late-win") && grid[row][column] == 'E') win();
    if ((on("small-letters-only") && isupper(key)) || (on("capitals-only") && islower(key)) ||
        (on("small-m-only") && key == 'M'))
        key = '?';
    key = tolower(key);
    if (!strchr("wasdmq", key) && on("unknown-repeats")) key = last;
    if (key == 'm') {
        map_is_on = on("map-toggles") && !map_is_on;
        static int asked;
        if (!on("no-map") && !on("map-toggles") && !(on("every-second-map") && asked++ % 2))
            draw_map();
        if (on("map-ends-game")) leave(0);
        if (on("map-moves-player")) row = start_row, column = start_column;
    } else if (key == 'q') {
        quit();
    } else if (strchr("wasd", key)) {
        last = key;
        move((key == 's') - (key == 'w'), (key == 'd') - (key == 'a'));
        if (on("always-map")) draw_map();
    } else {
        if (!on("ignores-unknown")) warn("No such key.", "无效按键。");
        if (on("unknown-quits")) leave(0);
    }
    if (map_is_on) draw_map();
}

static void take_turn(void) {
    char line[4096] = "";
    prompt();
    int got = on("keypress") ? (line[0] = getchar()) != (char)EOF
              : on("scanf")  ? scanf(" %c", line) == 1
                             : fgets(line, sizeof line, stdin) != NULL;
    if (!got && on("floods-at-end"))
        for (;;) puts("No such key.");
    if (!got) leave(0);
    static int overflowed;
    if (overflowed && on("long-line-crashes-later")) crash();
    overflowed = strlen(line) > 100;
    if (on("long-line-crash") && strlen(line) > 100) crash();
    if (on("empty-line-crash") && line[0] == '\n') crash();
    if (on("clear")) printf("\033[2J\033[H");
    if (on("redraw")) printf("\033[3;1H\033[J");
    if (on("first-key-only")) line[1] = 0;
    for (char *key = line; *key; key++)
        if (!isspace((unsigned char)*key)) obey((unsigned char)*key);
    if (on("complains-of-enter")) prompt(), warn("No such key.", "无效按键。");
}

static void run_away(int count, char **words) {
    if (on("spins")) spin();
    if (on("crashes")) crash();
    if (on("skeleton")) exit(0);
    if (on("skeleton-with-loop") && count > 1 && fopen(words[1], "r"))
        for (;;) ask("Your move: ", "请输入：");
    if (on("wants-a-flag")) refuse(1, "Usage: maze --load FILE");
    while (on("wants-a-password")) ask("Password: ", "密码：");
    while (on("sleeps")) pause();
    while (on("floods")) puts("again and again");
    while (on("eats-memory")) {
        volatile char *bite = (char *)malloc(1 << 24); /* the tests build this as C++ too */
        for (int at = 0; at < 1 << 24; at += 4096) bite[at] = 1;
    }
    if (on("leaves-a-daemon") && !fork()) {
        setsid();
        if (fork()) _exit(0);
        for (;;) pause();
    }
}

int main(int count, char **words) {
    if (!*switches) switches = strrchr(words[0], '/') + 1;
    srand(getpid());
    run_away(count, words);
    if (on("slow-start")) usleep(60000);
    if (on("changing-title")) printf("Game %d\n", getpid()), fflush(stdout), usleep(100000);
    if (on("banner")) puts("=================\n  T H E  M A Z E\n=================");
    load(count - 1, words + 1);
    if (on("keypress")) {
        struct termios modes;
        tcgetattr(0, &modes);
        modes.c_lflag &= ~(ICANON | ECHO);
        tcsetattr(0, TCSANOW, &modes);
    }
    if (on("takes-any-name")) printf("Hello, %s.\n", ask("Who are you? ", "你是谁？"));
    if (on("opening-pause")) wait_for_enter("Press Enter to begin.");
    if (on("opening-map") || on("garbage-map")) draw_map();
    for (;;) take_turn();
}
