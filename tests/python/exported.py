"""python-chess reads each game that `arbiter check --pgn` writes, and finds in it what it finds in the original.
pgn-extract reads each one that is in standard chess or Chess960.

Usage: exported.py PATH_TO_ARBITER, with REFERENCE_DATA set.
"""

import io
import logging
import os
import subprocess
import sys
from pathlib import Path

import chess.pgn

PGN_EXTRACT = "/usr/games/pgn-extract"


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


def read_by_pgn_extract(pgn):
    """Checks that it has no complaint about the games in the variants that it knows, and counts them."""
    texts = ["[Event " + text for text in ("\n" + pgn).split("\n[Event ")[1:]]
    variants = [chess.pgn.read_headers(io.StringIO(text)).get("Variant", "Standard") for text in texts]
    known = [t for t, v in zip(texts, variants, strict=True) if v in ("Standard", "From Position", "Chess960")]
    done = subprocess.run([PGN_EXTRACT, "-s"], input="\n".join(known).encode(), capture_output=True, check=True)
    assert (b"\n" + done.stdout).count(b"\n[Event ") == len(known), done.stderr
    return len(known)


def main():
    logging.getLogger("chess.pgn").setLevel(logging.CRITICAL)
    written = compared = extracted = 0
    for path in sorted(Path(os.environ["REFERENCE_DATA"], "pgn").glob("*.pgn")):
        checked = subprocess.run(
            [sys.argv[1], "check", "--pgn", "--allow", "encoding", path], capture_output=True, encoding="utf-8"
        )
        extracted += read_by_pgn_extract(checked.stdout)
        ours, theirs = games(checked.stdout), games(path.read_text("utf-8-sig", errors="replace"))
        assert not any(game.errors for game in ours), path
        written += len(ours)
        assert checked.stdout.count("\n\n") == 2 * len(ours), path
        # Where python-chess cannot read the original as the same games, it is no witness.
        if len(ours) == len(theirs) and not any(game.errors for game in theirs):
            for number, (our, their) in enumerate(zip(ours, theirs, strict=True)):
                for a, b in zip(tree(our), tree(their), strict=True):
                    # python-chess drops signs such as "+-", which Arbiter keeps as glyphs.
                    assert (a[0], a[1], a[3]) == (b[0], b[1], b[3]) and a[2] >= b[2], (path, number, a, b)
            compared += len(ours)
    print(f"{written} games read without error, and {compared} compared with their originals")
    print(f"pgn-extract read {extracted}")
    assert written >= 990 and compared > 850 and extracted > 850


if __name__ == "__main__":
    main()
