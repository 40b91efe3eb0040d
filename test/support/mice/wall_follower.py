"""Keeps to the right wall until the simulator has a best run to report."""

import sys


def ask(command):
    print(command, flush=True)
    return input()


while int(ask("getStat best-run-distance")) < 0:
    if ask("wallRight") == "false":
        ask("turnRight")
    while ask("wallFront") == "true":
        ask("turnLeft")
    ask("moveForward")
print("score", float(ask("getStat score")), file=sys.stderr)
