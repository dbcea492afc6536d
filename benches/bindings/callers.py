"""The caller's CPU with the Python package, beside python-chess, in interleaved rounds."""

import io
import json
import os
import statistics
import time
from collections.abc import Callable, Sequence
from pathlib import Path
from typing import TypeVar

import chess
import chess.pgn
import chess_arbiter as arbiter

DATA = Path(os.environ["REFERENCE_DATA"])
ROUNDS = 9
Work = TypeVar("Work")


def real_games() -> list[list[str]]:
    games = [json.loads(line) for line in (DATA / "games.jsonl").read_text().splitlines()]
    usual = [game["san"].split() for game in games if game["variant"] == "STANDARD" and not game["fen"]]
    # The two libraries end a few games at different moves, as when a position is dead.
    return [sans for sans in usual if len(with_arbiter([sans])) == len(sans)]


def with_arbiter(games: list[list[str]]) -> list[str]:
    fens = []
    for sans in games:
        game = arbiter.Game()
        for san in sans:
            game.play(san)
            fens.append(game.fen)
            if game.outcome:
                break
    return fens


def with_python_chess(games: list[list[str]]) -> list[str]:
    fens = []
    for sans in games:
        board = chess.Board()
        for san in sans:
            board.push_san(san)
            fens.append(board.fen())
            if board.outcome():
                break
    return fens


def listing_with_arbiter(games: list[list[str]]) -> list[int]:
    counts = []
    for sans in games:
        game = arbiter.Game()
        for san in sans:
            counts.append(len([move.san for move in game.legal_moves()]))
            game.play(san)
    return counts


def listing_with_python_chess(games: list[list[str]]) -> list[int]:
    counts = []
    for sans in games:
        board = chess.Board()
        for san in sans:
            counts.append(len([board.san(move) for move in board.legal_moves]))
            board.push_san(san)
    return counts


def undoing_with_arbiter(games: list[list[str]]) -> list[str | None]:
    undone = []
    for sans in games:
        game = arbiter.Game()
        for san in sans:
            game.play(san)
            undone.append(game.undo())
            game.play(san)
    return undone


def undoing_with_python_chess(games: list[list[str]]) -> list[str]:
    undone = []
    for sans in games:
        board = chess.Board()
        for san in sans:
            board.push_san(san)
            undone.append(board.pop().uci())
            board.push_san(san)
    return undone


def file_with_arbiter(pgn: str) -> list[tuple[str, str]]:
    games = arbiter.Referee().validate_games(pgn=pgn, include_plies=True).games
    return [(ply.played.san, ply.fen) for game in games for ply in game.plies]


def file_with_python_chess(pgn: str) -> list[tuple[str, str]]:
    plies = []
    text = io.StringIO(pgn)
    while game := chess.pgn.read_game(text):
        board = game.board()
        for move in game.mainline_moves():
            plies.append((board.san_and_push(move), board.fen()))
    return plies


def race(
    name: str, ours: Callable[[Work], Sequence[object]], theirs: Callable[[Work], Sequence[object]], work: Work
) -> None:
    expected = theirs(work)
    assert ours(work) == expected
    times: tuple[list[float], list[float]] = ([], [])
    for _ in range(ROUNDS):
        for contender, seconds in zip([ours, theirs], times, strict=True):
            began = time.process_time()
            contender(work)
            seconds.append(time.process_time() - began)
    arbiters, others = (statistics.median(seconds) / len(expected) * 1e6 for seconds in times)
    print(f"| Python, {name} | {arbiters:.1f} | python-chess | {others:.1f} | 1/{others / arbiters:.1f} |")


def main() -> None:
    games = real_games()[::3]
    pgn = (DATA / "pgn/shakmaty--twic1599_100k.pgn").read_text()
    print("| work | Arbiter, µs a ply | beside | its µs | Arbiter ÷ it |\n|---|--:|---|--:|--:|")
    race("a move, its FEN and the outcome", with_arbiter, with_python_chess, games)
    race("the legal moves in SAN, and a move", listing_with_arbiter, listing_with_python_chess, games)
    race("a move, its undo, and the move again", undoing_with_arbiter, undoing_with_python_chess, games)
    race("a file", file_with_arbiter, file_with_python_chess, pgn)


if __name__ == "__main__":
    main()
