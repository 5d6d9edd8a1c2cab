import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Scanner;

/** A correct maze, in German, that reads words with a Scanner. */
public class Maze {
    static void check(boolean holds) {
        if (!holds) throw new IllegalArgumentException("kein Labyrinth");
    }

    public static void main(String[] arguments) {
        int width, height;
        String squares;
        try {
            width = Integer.parseInt(arguments[1]);
            height = Integer.parseInt(arguments[2]);
            List<String> rows = Files.readAllLines(Path.of(arguments[0]));
            check(Math.min(width, height) >= 5 && Math.max(width, height) <= 100);
            check(rows.size() == height);
            for (String row : rows) check(row.length() == width);
            squares = String.join("", rows);
            check(squares.matches("[# SE]+") && squares.contains("S") && squares.contains("E"));
        } catch (Exception error) {
            System.err.println("Fehler: " + error.getMessage());
            return;
        }
        int here = squares.indexOf('S');
        Scanner input = new Scanner(System.in);
        while (squares.charAt(here) != 'E') {
            String key = input.hasNext() ? input.next().toLowerCase() : "q";
            int x = here % width + (key.equals("d") ? 1 : key.equals("a") ? -1 : 0);
            int y = here / width + (key.equals("s") ? 1 : key.equals("w") ? -1 : 0);
            if (key.equals("q")) return;
            if (key.equals("m")) {
                String map = squares.substring(0, here) + "X" + squares.substring(here + 1);
                for (int row = 0; row < height; row++)
                    System.out.println(map.substring(row * width, (row + 1) * width));
            } else if (x < 0 || y < 0 || x >= width || y >= height
                    || squares.charAt(y * width + x) == '#') {
                System.out.println("Da geht es nicht weiter.");
            } else {
                here = y * width + x;
            }
        }
        System.out.println("Gewonnen!");
    }
}
