"""python-chess reads each game that `arbiter check --pgn` writes, and finds in it what it finds in the original.

Usage: exported.py PATH_TO_ARBITER, with REFERENCE_DATA set.
"""

import io
import logging
import os
import subprocess
import sys
from pathlib import Path

import chess.pgn


def games(text):
    stream = io.StringIO(text, newline=None)
    return list(iter(lambda: chess.pgn.read_game(stream), None))


def tree(node):
    """Every move, comment and glyph, in order."""
    found, waiting = [], [node]
    while waiting:
        node = waiting.pop()
        comments = " ".join([*getattr(node, "starting_comments", []), *node.comments]).split()
        found.append((node.move, comments, node.nags, len(node.variations)))
        waiting += node.variations
    return found


def main():
    logging.getLogger("chess.pgn").setLevel(logging.CRITICAL)
    written = compared = 0
    for path in sorted(Path(os.environ["REFERENCE_DATA"], "pgn").glob("*.pgn")):
        checked = subprocess.run([sys.argv[1], "check", "--pgn", path], capture_output=True, encoding="utf-8")
        ours, theirs = games(checked.stdout), games(path.read_text("utf-8-sig", errors="replace"))
        assert not any(game.errors for game in ours), path
        written += len(ours)
        # Where python-chess cannot read the original as the same games, it is no witness.
        if len(ours) == len(theirs) and not any(game.errors for game in theirs):
            for number, (our, their) in enumerate(zip(ours, theirs, strict=True)):
                for a, b in zip(tree(our), tree(their), strict=True):
                    # python-chess drops signs such as "+-", which Arbiter keeps as glyphs.
                    assert (a[0], a[1], a[3]) == (b[0], b[1], b[3]) and a[2] >= b[2], (path, number, a, b)
            compared += len(ours)
    print(f"{written} games read without error, and {compared} compared with their originals")
    assert written > 950 and compared > 850


if __name__ == "__main__":
    main()
