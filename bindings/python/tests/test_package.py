"""Tests of the installed package. `ARBITER_ADDRESS` must name a running server."""

import copy
import os
import pickle
import random
import signal
import threading
import unittest

import chess
import chess_arbiter as arbiter
from chess_arbiter import _native, pb

ENDLESS = {"position": {"fen": "8/8/3b3p/4bp1P/5p1K/4bPp1/5bP1/5k2 b - -"}, "max_nodes": 30_000_000}


def played(moves, **options):
    game = arbiter.Game(**options)
    for move in moves.split():
        assert game.play(move).legal, move
    return game


class Games(unittest.TestCase):
    def test_random_games_with_takebacks_follow_python_chess(self):
        rng = random.Random(1)
        with arbiter.connect(os.environ["ARBITER_ADDRESS"]) as remote:
            for referee in [None] * 10 + [remote]:
                game, board = arbiter.Game(referee=referee), chess.Board()
                while game.outcome is None:
                    self.assertIsNone(board.outcome())
                    legal = sorted(move.uci() for move in board.legal_moves)
                    self.assertEqual(sorted(move.uci for move in game.legal_moves()), legal)
                    if board.move_stack and rng.random() < 0.1:
                        self.assertEqual(game.undo(), board.pop().uci())
                    else:
                        move = chess.Move.from_uci(rng.choice(legal))
                        self.assertTrue(game.play(board.san(move)).legal)
                        board.push(move)
                    self.assertEqual((game.fen, game.turn), (board.fen(), chess.COLOR_NAMES[board.turn]))
                self.assertEqual(game.moves, [move.uci() for move in board.move_stack])
                if game.outcome.termination != pb.TERMINATION_DEAD_POSITION:
                    self.assertEqual(game.outcome.result, board.result())

    def test_no_text_raises(self):
        game = arbiter.Game()
        for text in ["", " ", "\0", "\ud800", "hello there", "x" * 2_000_000]:
            self.assertEqual(game.play(text).objection.reason, pb.REASON_UNREADABLE)
        self.assertRaises(TypeError, game.play, None)
        self.assertIn("REASON_OWN_PIECE_ON_END", repr(game.play("Ke2")))
        self.assertEqual(game.play("**Nf3**").played.uci, "g1f3")

    def test_every_end_is_final_until_it_is_undone(self):
        resigned, flagged, claimed = played("e4"), played("e4"), played("Nf3 Nf6 Ng1 Ng8 " * 2)
        self.assertFalse(resigned.claim_draw().HasField("outcome"))
        resigned.resign(pb.SIDE_BLACK)
        flagged.flag("White")
        self.assertEqual(list(claimed.claim_draw().repeated_at), [0, 4, 8])
        self.assertEqual([game.winner for game in [resigned, flagged, claimed]], ["white", "black", None])
        self.assertIn('[Termination "time forfeit"]', flagged.pgn())
        self.assertRaises(arbiter.BadInput, flagged.pgn, Result="1-0")
        ends = [(resigned, "1-0"), (flagged, "0-1"), (claimed, "1/2-1/2"), (played("f3 e5 g4 Qh4"), "0-1")]
        for game, result in [*ends, (played("Nf3 Nf6 Ng1 Ng8 " * 4), "1/2-1/2")]:
            self.assertEqual(game.play("e5").objection.reason, pb.REASON_GAME_OVER)
            self.assertEqual((game.flag(pb.SIDE_BLACK).outcome.result, game.legal_moves()), (result, []))
            self.assertTrue(game.pgn(White="Ann").endswith(f" {result}\n"))
            self.assertTrue(game.play(game.undo()).legal)

    def test_an_undecided_ruling_ends_nothing(self):
        game = arbiter.Game(fen=ENDLESS["position"]["fen"])
        self.assertEqual(game.flag("white").outcome.termination, pb.TERMINATION_UNDECIDED)
        self.assertIsNone(game.outcome)

    def test_options(self):
        self.assertEqual(played("e4 d5 exd5", variant="Atomic").fen.count("p"), 7)
        self.assertEqual(played("", variant="three-check").fen.split()[4], "3+3")
        self.assertTrue(played("", chess960_number=0).fen.startswith("bbqnnrkr"))
        self.assertIn("Springer", played("Sf3", language="de", piece_letters="de").play("Sf5").objection.explanation)
        for options, field in [
            ({"fen": "8/8"}, "position.fen"),
            ({"variant": "shogi"}, "variant"),
            ({"piece_letters": "xx"}, "piece_letters"),
        ]:
            with self.assertRaises(arbiter.BadInput) as raised:
                arbiter.Game(**options)
            self.assertEqual(pickle.loads(pickle.dumps(raised.exception)).field, field)

    def test_a_copy_is_a_game_of_its_own(self):
        game = played("e4")
        for twin in [copy.copy(game), copy.deepcopy(game), pickle.loads(pickle.dumps(game))]:
            self.assertTrue(twin.play("e5").legal)
        self.assertTrue(game.play("c5").legal)
        self.assertEqual(game.moves, ["e2e4", "c7c5"])


class Referees(unittest.TestCase):
    def test_connect_follows_more(self):
        request = {"pgn": "1. Nf3 Nf6 2. Ng1 Ng8 *\n\n" * 9000, "include_plies": True, "skip_games": 2}
        with arbiter.connect(os.environ["ARBITER_ADDRESS"]) as remote:
            whole = remote.validate_games(**request)
        self.assertGreater(whole.ByteSize(), 4 << 20)
        self.assertTrue(whole == arbiter.Referee().validate_games(**request))

    def test_a_long_call_lets_threads_run_and_ctrl_c_stops_it(self):
        # A process that is started in the background ignores Ctrl-C.
        signal.signal(signal.SIGINT, signal.default_int_handler)
        # The signal comes from a thread, which could not run if the call held the GIL.
        threading.Timer(0.05, os.kill, [os.getpid(), signal.SIGINT]).start()
        replies = []
        with self.assertRaises(KeyboardInterrupt):
            replies.extend(map(_native.call, ["Adjudicate"], [pb.AdjudicateRequest(**ENDLESS).SerializeToString()]))
        self.assertEqual(replies, [])

    def test_a_panic_is_an_exception_and_leaves_the_module_usable(self):
        with self.assertRaisesRegex(RuntimeError, "a bug in Arbiter"):
            _native.call("NoSuchMethod", b"")
        self.assertTrue(arbiter.Referee().check_color(square="d3").light)
