"""Uses today's server with the last release's client, flags and variables, and the oldest cache file.

Usage: last_release.py PATH_TO_ARBITER

After a release, renew its fixtures from it:

    buf build --exclude-source-info --output tests/fixtures/released-api.binpb
    python tests/python/last_release.py PATH_TO_ARBITER --flags > tests/fixtures/released-flags.txt
"""

import contextlib
import importlib
import json
import os
import re
import shutil
import subprocess
import sys
import tempfile
from pathlib import Path

import grpc

FIXTURES = Path(__file__).resolve().parents[1] / "fixtures"
ARBITER = Path(sys.argv[1]).resolve()
SETTINGS = {
    "listen": "127.0.0.1:0",
    "metrics-listen": "127.0.0.1:0",
    "cache": "old.db",
    "cache-max-mb": "64",
    "log-format": "json",
    "threads": "2",
    "max-searches": "2",
    "search-queue": "8",
    "shutdown-grace-secs": "10",
    "shutdown-delay-secs": "0",
    "max-connections": "100",
    "max-streams": "16",
    "handshake-timeout-secs": "10",
    "keepalive-secs": "30",
    "max-connection-age-secs": "300",
    "tls-cert": "server.pem",
    "tls-key": "server.key",
    "tls-client-ca": "client.pem",
}
FLAGS = [f"--{name}={value}" for name, value in SETTINGS.items()]
VARIABLES = {f"ARBITER_{name.upper().replace('-', '_')}": value for name, value in SETTINGS.items()}
HEALTH = "--timeout-secs=10 --tls-ca=server.pem --tls-server-name=localhost"
HEALTH += " --tls-client-cert=client.pem --tls-client-key=client.key"


def flags(*command):
    """Each flag and variable that the help shows, after its command."""
    text = subprocess.run([ARBITER, *command, "--help"], check=True, capture_output=True, text=True).stdout
    names = re.findall(r"^ +(?:-\w, )?(--[a-z0-9-]+)", text.split("\nExample")[0], re.MULTILINE)
    found = {" ".join([*command, name]) for name in names + re.findall(r"ARBITER_\w+", text)}
    for listed in re.findall(r"^Commands:\n((?:  .*\n)+)", text, re.MULTILINE):
        for name in set(re.findall(r"^  ([a-z]+)", listed, re.MULTILINE)) - {"help"}:
            found |= flags(*command, name)
    return found


def generate_client():
    protoc = [sys.executable, "-m", "grpc_tools.protoc", f"--descriptor_set_in={FIXTURES}/released-api.binpb"]
    subprocess.run([*protoc, "--python_out=.", "--grpc_python_out=.", "arbiter/v1/chess.proto"], check=True)
    sys.path.insert(0, os.getcwd())
    pb, rpc = (importlib.import_module(f"arbiter.v1.{name}") for name in ["chess_pb2", "chess_pb2_grpc"])
    assert Path(pb.__file__).is_relative_to(Path.cwd()), "today's client was imported"
    return pb, rpc


def make_certificate(name):
    command = "openssl req -x509 -newkey ec -pkeyopt ec_paramgen_curve:P-256 -nodes -days 90"
    command += " -addext subjectAltName=DNS:localhost,IP:127.0.0.1 -addext basicConstraints=critical,CA:FALSE"
    command += f" -subj /CN={name} -keyout {name}.key -out {name}.pem"
    subprocess.run(command.split(), check=True, capture_output=True)


@contextlib.contextmanager
def serve(rpc, arguments, variables):
    shutil.copyfile(FIXTURES / "format-1.db", "old.db")
    with subprocess.Popen([ARBITER, *arguments], env=variables, stderr=subprocess.PIPE, text=True) as server:
        try:
            address = next(json.loads(line)["address"] for line in server.stderr if '"listening"' in line)
            subprocess.run([ARBITER, "health", f"--address={address}", *HEALTH.split()], check=True)
            keys = (Path(name).read_bytes() for name in ["server.pem", "client.key", "client.pem"])
            with grpc.secure_channel(address, grpc.ssl_channel_credentials(*keys)) as channel:
                yield rpc.ChessServiceStub(channel)
        finally:
            server.terminate()
        log = server.communicate(timeout=30)[1]
        assert server.returncode == 0 and '"WARN"' not in log and '"ERROR"' not in log, log


def check_methods(pb, referee):
    assert referee.CheckColor(pb.CheckColorRequest(square="d3")).light
    assert referee.ValidateMove(pb.ValidateMoveRequest(piece=pb.PIECE_KNIGHT, start="g1", end="f3")).legal

    position = pb.Position(moves=["f3", "e5", "g4"])
    state = referee.DescribePosition(pb.DescribePositionRequest(position=position)).state
    assert (state.turn, len(state.legal_moves)) == (pb.SIDE_BLACK, 30)

    requests = [pb.ValidateMoveRequest(position=position, notation=move) for move in ["Qh4", "Qd4"]]
    requests.append(pb.ValidateMoveRequest(position=pb.Position(fen="not a FEN"), notation="e4"))
    mate, blocked, bad = results = referee.BatchValidateMoves(pb.BatchValidateMovesRequest(requests=requests)).results
    assert (mate.response.played.san, mate.response.after.outcome.winner) == ("Qh4#", pb.SIDE_BLACK)
    assert blocked.response.objection.reason == pb.REASON_PATH_BLOCKED
    assert (bad.error.code, bad.error.field) == (3, "position.fen")
    stream = referee.StreamValidateMoves(pb.StreamValidateMovesRequest(request=request) for request in requests)
    assert [reply.result for reply in stream] == list(results)

    assert referee.ValidateMove(requests[0]) == mate.response
    assert referee.ValidateMove.future(requests[2]).code() == grpc.StatusCode.INVALID_ARGUMENT

    pgn = referee.WriteGame(pb.WriteGameRequest(position=pb.Position(moves=["f3", "e5", "g4", "Qh4"]))).pgn
    (game,) = referee.ValidateGames(pb.ValidateGamesRequest(pgn=pgn)).games
    assert (game.valid, game.result) == (True, "0-1")
    (edit,) = referee.MendGame(pb.MendGameRequest(records=[pgn.replace("Qh4", "Qh5")])).edits
    assert edit.san == "Qh4#"
    ruling = referee.Adjudicate(pb.AdjudicateRequest(position=position, flagged=pb.SIDE_WHITE))
    assert ruling.outcome.termination == pb.TERMINATION_TIME_FORFEIT
    assert referee.ValidatePosition(pb.ValidatePositionRequest(position=pb.Position())).playable


def main():
    if "--flags" in sys.argv:
        print(*sorted(flags()), sep="\n")
        return
    lost = set((FIXTURES / "released-flags.txt").read_text().splitlines()) - flags()
    assert not lost, lost
    pb, rpc = generate_client()
    make_certificate("server")
    make_certificate("client")
    squares = [file + rank for file in "abcdefgh" for rank in "12345678"]
    for arguments, variables in [(["serve", *FLAGS], {}), (FLAGS, {}), ([], VARIABLES)]:
        with serve(rpc, arguments, variables) as referee:
            # A new server has nothing in memory, so these can only come from the file.
            paths = [referee.KnightPath(pb.KnightPathRequest(start="a1", end=end)) for end in squares]
            assert all(path.cached for path in paths)
            assert [paths[squares.index(end)].move_count for end in ["b3", "b2", "h8"]] == [1, 4, 6]
            check_methods(pb, referee)
    for arguments, variables in [([*FLAGS, "--no-cache"], {}), ([], VARIABLES | {"ARBITER_NO_CACHE": "true"})]:
        with serve(rpc, arguments, variables) as referee:
            assert not referee.KnightPath(pb.KnightPathRequest(start="a1", end="h8")).cached
    print("the last release's client, flags, variables and cache file all work")


if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as directory, contextlib.chdir(directory):
        main()
