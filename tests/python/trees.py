"""Holds each real game's tree to python-chess's, and then writes it and reads it again.

It needs a running server, and REFERENCE_DATA.
"""

import io
import logging
import math
import os
from pathlib import Path

import chess.pgn
import grpc
from arbiter.v1 import chess_pb2 as pb
from arbiter.v1 import chess_pb2_grpc as rpc


def reports(referee, pgn):
    games, more = [], True
    while more:
        request = pb.ValidateGamesRequest(pgn=pgn, include_variations=True, include_text=True, skip_games=len(games))
        reply = referee.ValidateGames(request)
        games, more = [*games, *reply.games], reply.more
    return games


def ours(report):
    """Each ply, with the place in this list of the ply before it."""
    found, befores = [], []
    for line in [report, *report.variations]:
        before = befores[line.parent][line.replaces] if befores else None
        befores.append([])
        for ply in line.plies:
            befores[-1].append(before)
            found.append((before, ply))
            before = len(found) - 1
    return found


def compare(report, game):
    """The plies compared, and those of them with a glyph that python-chess does not read."""
    children, signs, plies = {}, 0, ours(report)
    for place, (before, _) in enumerate(plies):
        children.setdefault(before, []).append(place)
    waiting = [(None, game, game.board())]
    while waiting:
        before, node, board = waiting.pop()
        for place, child in zip(children.get(before, []), node.variations, strict=True):
            ply, clock = plies[place][1], child.clock()
            assert board.parse_uci(ply.played.uci) == child.move, (report.text, ply)
            assert ply.HasField("clock_seconds") == (clock is not None), (report.text, ply)
            assert math.isclose(ply.clock_seconds, clock or 0), (report.text, ply)
            # python-chess drops signs such as "+-", which Arbiter keeps as glyphs.
            assert set(ply.glyphs) >= child.nags, (report.text, ply, child.nags)
            signs += set(ply.glyphs) != child.nags
            after = board.copy(stack=False)
            after.push(child.move)
            waiting.append((place, child, after))
    return len(plies), signs


def words(comment):
    """Writing a game wraps its comments anew, and may turn a brace in one into a parenthesis."""
    return comment.replace("{", "(").split()


def tree(report):
    lines = [(0, 0, report), *((it.parent, it.replaces, it) for it in report.variations)]
    return [
        (
            parent,
            replaces,
            words(line.comment),
            [(it.played, words(it.comment), list(it.glyphs), it.clock_seconds) for it in line.plies],
        )
        for parent, replaces, line in lines
    ]


def main():
    logging.getLogger("chess.pgn").setLevel(logging.CRITICAL)
    referee = rpc.ChessServiceStub(grpc.insecure_channel(os.environ["ARBITER_ADDRESS"]))
    written, compared = 0, []
    for path in sorted(Path(os.environ["REFERENCE_DATA"], "pgn").glob("*.pgn")):
        for report in reports(referee, path.read_text("utf-8-sig", errors="replace")):
            if not report.valid:
                continue
            request = pb.WriteGameRequest(
                position=report.start, plies=report.plies, variations=report.variations, comment=report.comment
            )
            [again] = reports(referee, referee.WriteGame(request).pgn)
            assert again.valid and tree(again) == tree(report), report.text
            written += 1
            stream = io.StringIO(report.text, newline=None)
            games = list(iter(lambda stream=stream: chess.pgn.read_game(stream), None))
            # Where python-chess does not read it as one game of the same length, it is no witness.
            if len(games) == 1 and not games[0].errors and len([*games[0].mainline()]) == report.ply_count:
                compared.append(compare(report, games[0]))
    plies, signs = map(sum, zip(*compared, strict=True))
    print(f"{written} trees read back; {len(compared)} compared, with {plies} plies, {signs} with more glyphs")
    assert written > 950 and len(compared) > 900 and signs < 100


if __name__ == "__main__":
    main()
