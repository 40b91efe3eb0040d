"""python3 bfs.py MAZE [depth-first | no-route]. Reads tiles, and prints (row, column) pairs."""

import csv
import sys
from collections import deque

bug = sys.argv[2] if len(sys.argv) > 2 else ""
with open(sys.argv[1], newline="") as file:
    grid = list(csv.reader(file))
size = len(grid)
goal = (size - 1, size - 1)
landing = next((r, c) for r in range(size) for c in range(size) if grid[r][c] == "L")

parents = {(0, 0): None}
frontier = deque([(0, 0)])
while frontier:
    row, column = frontier.pop() if bug == "depth-first" else frontier.popleft()
    for r, c in ((row - 1, column), (row + 1, column), (row, column - 1), (row, column + 1)):
        if 0 <= r < size and 0 <= c < size and grid[r][c] != "W":
            cell = landing if grid[r][c] == "T" else (r, c)
            if cell not in parents:
                parents[cell] = (row, column)
                frontier.append(cell)

if goal not in parents and bug != "no-route":
    sys.exit("No path")
path = [goal]
while parents[path[-1]]:
    path.append(parents[path[-1]])
print(path[::-1])
