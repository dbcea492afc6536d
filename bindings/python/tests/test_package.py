"""Tests of the installed package. `ARBITER_ADDRESS` must name a running server."""

import copy
import datetime
import io
import os
import pickle
import random
import signal
import subprocess
import sys
import tempfile
import threading
import unittest
from pathlib import Path
from xml.etree import ElementTree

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
            self.assertTrue(game.pgn(White="Ann").endswith(f" {result}\n\n"))
            self.assertTrue(game.play(game.undo()).legal)

    def test_an_undecided_ruling_stops_play_until_it_is_asked_again(self):
        game = played("e4")
        self.assertEqual(game.flag("white", max_nodes=1).outcome.termination, pb.TERMINATION_UNDECIDED)
        self.assertFalse(game.play("e5"))
        with arbiter.connect(os.environ["ARBITER_ADDRESS"]) as remote:
            game = arbiter.Game.from_dict(game.to_dict(), referee=remote)
            self.assertEqual((game.flag("white").outcome.result, game.winner), ("0-1", "black"))
        game.resume()
        self.assertTrue(game.play("e5"))
        self.assertRaises(ValueError, game.resign, "white")
        self.assertIsNone(game.outcome)

    def test_nothing_that_is_returned_is_shared_with_the_game(self):
        game = played("f3 e5 g4")
        verdict = game.play("Qh4")
        before = game.to_dict(), game.fen, game.outcome.result
        verdict.after.fen = verdict.after.outcome.result = game.outcome.result = "edited"
        game.moves.clear()
        game.to_dict()["moves"].clear()
        self.assertEqual((game.to_dict(), game.fen, game.outcome.result), before)
        self.assertFalse(verdict.HasField("next_position"))

    def test_a_signal_never_leaves_a_game_half_changed(self):
        game, previous = played("e4"), signal.signal(signal.SIGALRM, signal.default_int_handler)
        self.addCleanup(signal.signal, signal.SIGALRM, previous)
        for attempt in range(300):
            with self.assertRaises(KeyboardInterrupt):
                signal.setitimer(signal.ITIMER_REAL, 0.0002 + attempt * 1e-6)
                while True:
                    _ = game.play("e5") or game.undo()
                    game.resign("white")
                    game.resume()
            self.assertEqual(game.fen, arbiter.Game(moves=game.moves).fen)

    def test_tags_and_pictures(self):
        game = arbiter.Game.from_pgn('[White "Ann"] 1. e4 *')
        pgn = game.pgn(White=None, Black=None, Date=datetime.datetime(2024, 3, 9, 12), Round=3)
        for tag in ['White "Ann"', 'Black "?"', 'Date "2024.03.09"', 'Round "3"']:
            self.assertIn(tag, pgn)
        self.assertRaises(arbiter.BadInput, game.pgn, WhiteElo=float("nan"))
        self.assertEqual(ElementTree.fromstring(game._repr_svg_()).tag, "{http://www.w3.org/2000/svg}svg")
        for options in [{"FEN": ""}, {"moves": "e4 e5"}, {"chess960_number": float("nan")}, {"automatic_draws": "no"}]:
            self.assertRaises((TypeError, ValueError), arbiter.Game, **options)

    def test_the_pickles_of_version_1_open_whole(self):
        # Release 0.2.0 wrote this file, with each game's pickle and what it showed. It is never regenerated.
        fixture = pickle.loads((Path(__file__).parent / "fixtures/games-1.pickle").read_bytes())
        games = {name: pickle.loads(pickle.dumps(pickle.loads(pickled))) for name, pickled, _ in fixture}
        for name, _, shown in fixture:
            game = games[name]
            tags, movetext = game.pgn().split("\n\n")[:2]
            outcome = game.outcome and game.outcome.SerializeToString()
            now = {"fen": game.fen, "moves": game.moves, "outcome": outcome, "movetext": movetext}
            self.assertEqual(now | {"tags": sorted(tags.splitlines())}, shown, name)
        self.assertEqual(games["with an attribute"].room, "board 4")
        self.assertIn("Springer", games["german"].play("Sf5").objection.explanation)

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


class Files(unittest.TestCase):
    def test_a_file_gives_the_reports_of_its_whole_text(self):
        text = '[White "Müller"]\r\n\r\n1. e4 {' + "é" * 5000 + "} e5 1-0\r\n\r\n1. e4 e4 *\r\n\r\n"
        text *= 700
        options = {"include_plies": True, "skip_games": 1}
        expected = list(arbiter.Referee().validate_games(pgn=text, **options).games)
        with tempfile.NamedTemporaryFile() as file:
            for written, given in [("utf-8-sig", "utf-8"), ("cp1252", "cp1252"), ("utf-16", "utf-16")]:
                Path(file.name).write_bytes(text.encode(written))
                self.assertTrue(list(arbiter.read_games(file.name, encoding=given, **options)) == expected, written)
            self.assertRaises(arbiter.BadInput, next, arbiter.read_games(Path(file.name)))
        for opened in [io.StringIO(text), io.BytesIO(text.encode())]:
            self.assertTrue(list(arbiter.read_games(opened, **options)) == expected)
        self.assertRaises(ValueError, arbiter.read_games, io.StringIO(), include_plys=True)

    def test_what_did_not_decode_is_not_written_back(self):
        damaged = '[White "Müller"]\n\n1. e4 *'.encode("cp1252")
        [report] = arbiter.read_games(io.BytesIO(damaged), include_pgn=True, include_plies=True)
        self.assertEqual((report.valid, report.pgn), (True, ""))
        self.assertRaises(arbiter.BadInput, arbiter.Game.from_pgn, report)
        [report] = arbiter.read_games(io.BytesIO(damaged), include_pgn=True, allow=["FINDING_KIND_ENCODING"])
        self.assertIn("M\ufffdller", arbiter.Game.from_pgn(report).pgn())


class Values(unittest.TestCase):
    def test_a_moment_is_written_as_its_tag_has_it(self):
        moment = datetime.datetime.fromisoformat("2024-01-04T21:00:00-05:00")
        pgn = arbiter.Game().pgn(Date=moment, UTCDate=moment, UTCTime=moment)
        self.assertRegex(pgn, r'(?s)Date "2024.01.04".*UTCDate "2024.01.05".*UTCTime "02:00:00"')

    def test_neither_of_python_chesss_colours_is_a_side(self):
        for colour in [True, False]:
            self.assertRaises(arbiter.BadInput, arbiter.Game().resign, colour)


class Memory(unittest.TestCase):
    def peak_megabytes(self, code):
        report = "print(open('/proc/self/status').read().split('VmHWM:')[1].split()[0])"
        program = f"import chess_arbiter as arbiter\n{code}\n{report}"
        return int(subprocess.run([sys.executable, "-c", program], stdout=subprocess.PIPE, check=True).stdout) / 1000

    def test_moves_and_undos_leave_it_flat(self):
        code = "game = arbiter.Game()\nfor _ in range({}): game.play('e4'); game.undo()"
        self.assertLess(self.peak_megabytes(code.format(1_000_000)), self.peak_megabytes(code.format(1000)) + 2)

    def test_games_are_small(self):
        code = "games = [arbiter.Game() for _ in range(100_000)]\n"
        code += "for game in games: all(map(game.play, ['e4', 'e5', 'Nf3', 'Nc6', 'Bb5', 'a6']))"
        self.assertLess(self.peak_megabytes(code), 200)

    def test_a_file_is_not_held(self):
        game = "1. e4 {" + "a remark " * 200 + "} e5 2. Nf3 Nc6 *\n\n"
        with tempfile.NamedTemporaryFile("w") as file:
            file.writelines([game] * 110_000)
            file.flush()
            code = f"assert sum(it.valid for it in arbiter.read_games({file.name!r}, include_plies=True)) == 110_000"
            self.assertLess(self.peak_megabytes(code), 100)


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
