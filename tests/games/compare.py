"""Takes seeded random actions with Python's `Game`, and then the same with JavaScript's and Rust's. After each, all
three must show the same and save the same. A game that one has saved is among what the others are given to load.

Usage: compare.py PATH_TO_REPLAY
"""

import collections
import json
import random
import subprocess
import sys
from pathlib import Path

from chess_arbiter import BadInput, Game, pb

ROOT = Path(__file__).parents[2]
STARTS = [
    *((variant, "") for variant in pb.Variant.keys()[1:]),
    ("VARIANT_STANDARD", "4k3/8/8/8/8/8/1p6/R3K3 w - - 140 90"),
    ("VARIANT_STANDARD", "7k/8/6K1/8/8/8/8/R7 w - - 98 90"),
    ("VARIANT_STANDARD", "4k3/8/8/p2p2p1/P2P4/6P1/8/4K3 w - -"),
]
RECORDS = [
    '[White "Ann"][PlyCount "4"] {Start} 1. e4! {[%clk 0:05:00]} e5 (1... c5 {Sharp}) 2. Nf3 Nc6 {End} 1-0',
    "Nf3 Nf6 Ng1 Ng8 " * 4 + "f3 e5 g4 Qh4# 0-1",
    "1. e4 e5 2. Ke3 *",
]


def choose(game, rng, saved):
    moves, side = game.moves, rng.choice(["white", "black"])
    move = rng.choice(game.legal_moves() or [pb.Move(uci="e2e4", start="e2", target="e4")])
    back = moves[-2][2:4] + moves[-2][:2] if len(moves) > 1 else "Ke3"
    actions = [
        (2, ["start", *rng.choice(STARTS), rng.choice(["", "de", "ru"]), rng.random() < 0.7]),
        (25, ["play", move.local_san or move.san]),
        (35, ["play", back]),
        (10, ["drag", move.start, move.target]),
        (8, ["undo"]),
        (1, ["flag", side, rng.choice([1, 5000])]),
        (1, ["resign", side, 5000]),
        (3, ["claim"]),
        (1, ["agree"]),
        (10, ["resume"]),
        (2, ["copy"]),
        (1, ["at", rng.randrange(len(moves) + 2)]),
        (3, ["load", rng.choice([saved[-1]] * 5 + [rng.choice(saved)])]),
        (0.5, ["read", rng.choice([*RECORDS, game.pgn()])]),
    ]
    return rng.choices([action for _, action in actions], [weight for weight, _ in actions])[0]


def said(verdict):
    return None if verdict else verdict.objection.explanation


def start(variant, fen, language, draws):
    return Game(variant=variant, fen=fen, language=language, piece_letters=language, automatic_draws=draws)


def take(game, name, *given):
    """The game after an action, and its answer."""
    makers = {"start": start, "copy": game.copy, "at": game.at, "load": Game.from_dict, "read": Game.from_pgn}
    changers = {
        "play": lambda text: said(game.play(text)),
        "drag": lambda start, end: said(game.play({"from": start, "to": end, "promotion": "q"})),
        "undo": game.undo,
        "flag": lambda side, nodes: game.flag(side, max_nodes=nodes).explanation,
        "resign": lambda side, nodes: game.resign(side, max_nodes=nodes).explanation,
        "claim": lambda: game.claim_draw().explanation,
        "agree": lambda: game.agree_draw().result,
        "resume": game.resume,
    }
    try:
        return (makers[name](*given), None) if name in makers else (game, changers[name](*given))
    except BadInput as error:
        return game, error.message


def shown(game, answer):
    outcome = game.outcome
    return {
        "answer": answer,
        "saved": game.to_dict(),
        "fen": game.fen,
        "check": game.check,
        "outcome": outcome and [pb.Termination.Name(outcome.termination), outcome.explanation],
        "claims": [pb.DrawClaim.Name(claim) for claim in game.draw_claims],
        "moves": [move.local_san + move.san for move in game.legal_moves()],
        "destinations": game.destinations(),
        "history": [ply.fen + ply.comment for ply in game.history()],
        "pgn": game.pgn(),
        "text": str(game),
    }


def main():
    rng, game = random.Random(40), Game()
    actions, expected, saved = [], [], [game.to_dict()]
    for _ in range(20_000):
        actions.append(choose(game, rng, saved))
        before = shown(game, None)
        game, answer = take(game, *actions[-1])
        expected.append(shown(game, answer))
        saved.append(game.to_dict())
        assert shown(Game.from_dict(before["saved"]), None) == before
    lines = "".join(json.dumps(action) + "\n" for action in actions)
    for command in [["node", ROOT / "bindings/js/tests/replay.js"], [sys.argv[1]]]:
        output = subprocess.run(command, input=lines, stdout=subprocess.PIPE, text=True, check=True).stdout
        for action, ours, theirs in zip(actions, expected, output.splitlines(), strict=True):
            assert ours == json.loads(theirs), f"{command}: {action}\n{ours}\n{theirs}"
    ends = collections.Counter(it["outcome"][0] for it in expected if it["outcome"])
    print(f"{len(actions)} actions give the same in Python, JavaScript and Rust:", dict(ends))
    assert len(ends) >= 13


if __name__ == "__main__":
    main()
