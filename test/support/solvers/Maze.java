import java.nio.file.*;
import java.util.*;

/** java Maze MAZE [split | split-ragged | split-padded]. Reads tiles, and prints indices. */
public class Maze {
  public static void main(String[] args) throws Exception {
    String bug = args.length > 1 ? args[1] : "";
    List<String> lines = Files.readAllLines(Paths.get(args[0]));
    int limit = bug.isEmpty() ? -1 : 0;
    int height = lines.size();
    int width = bug.equals("split-padded") ? lines.get(0).split(",").length : height;
    List<String> cells = new ArrayList<>();
    for (String line : lines) {
      String[] fields = line.split(",", limit);
      for (int x = 0; x < width; x++) {
        if (x < fields.length || bug.equals("split")) cells.add(fields[x]);
        else cells.add(bug.equals("split-ragged") ? "W" : "");
      }
    }

    Map<Integer, Integer> parents = new HashMap<>();
    parents.put(0, null);
    Deque<Integer> queue = new ArrayDeque<>(Arrays.asList(0));
    while (!queue.isEmpty()) {
      int cell = queue.remove();
      for (int[] move : new int[][] {{1, 0}, {0, 1}, {-1, 0}, {0, -1}}) {
        int x = cell % width + move[0];
        int y = cell / width + move[1];
        if (x < 0 || y < 0 || x >= width || y >= height) continue;
        int next = y * width + x;
        if (cells.get(next).equals("T")) next = cells.indexOf("L");
        if (cells.get(next).equals("W") || parents.containsKey(next)) continue;
        parents.put(next, cell);
        queue.add(next);
      }
    }

    Deque<Integer> path = new ArrayDeque<>();
    for (Integer cell = cells.size() - 1; parents.containsKey(cell); cell = parents.get(cell)) path.push(cell);
    System.out.println(path.isEmpty() ? "No path" : path.toString());
  }
}
