"""Restarts three replicas behind deploy/nginx.conf, one at a time and under load, and expects to lose no call.

The client is grpcio with deploy/retry-policy.json. nginx must also start without a warning, and pass the HTTP
protocols and the playground. Usage: replicas.py PATH_TO_ARBITER
"""

import contextlib
import json
import os
import re
import socket
import subprocess
import sys
import tempfile
import threading
import time
import urllib.error
import urllib.parse
import urllib.request
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

import grpc
from arbiter.v1 import chess_pb2 as pb
from arbiter.v1 import chess_pb2_grpc as rpc

DEPLOY = Path(__file__).parents[2] / "deploy"
E4 = pb.ValidateMoveRequest(position=pb.Position(), notation="e4")
AFTER_E4 = "rnbqkbnr/pppppppp/8/8/4P3/8/PPPP1PPP/RNBQKBNR b KQkq - 0 1"


def free_ports(count):
    with contextlib.ExitStack() as stack:
        sockets = [stack.enter_context(socket.create_server(("127.0.0.1", 0))) for _ in range(count)]
        return [bound.getsockname()[1] for bound in sockets]


def fetch(port, path, body=None, content_type=None):
    """Returns the status, headers and body of a reply over HTTP/1.1."""
    headers = {"content-type": content_type} if content_type else {}
    request = urllib.request.Request(f"http://127.0.0.1:{port}{path}", body, headers)
    try:
        reply = urllib.request.build_opener(urllib.request.ProxyHandler({})).open(request, timeout=30)
    except urllib.error.HTTPError as refusal:
        reply = refusal
    with reply:
        return reply.status, reply.headers, reply.read()


def wait_until(condition):
    deadline = time.monotonic() + 60
    while True:
        with contextlib.suppress(OSError):
            if condition():
                return
        assert time.monotonic() < deadline, "waited in vain"
        time.sleep(0.02)


class Replica:
    def __init__(self, directory, port, monitor):
        self.monitor = monitor
        self.command = [
            sys.argv[1],
            f"--listen=127.0.0.1:{port}",
            f"--metrics-listen=127.0.0.1:{monitor}",
            f"--cache={directory}/{port}.db",
            "--shutdown-grace-secs=2",
        ]
        self.start()

    def start(self):
        self.process = subprocess.Popen(self.command, stderr=subprocess.DEVNULL)
        wait_until(lambda: self.calls() >= 0)

    def stop(self):
        self.process.terminate()
        assert self.process.wait(30) == 0

    def calls(self):
        page = fetch(self.monitor, "/metrics")[2].decode()
        return sum(map(int, re.findall(r"^grpc_server_started_total\S+ (\d+)", page, re.M)))


def start_nginx(directory, ports):
    site = (DEPLOY / "nginx.conf").read_text()
    site = re.sub(r"127\.0\.0\.1:(\d+)", lambda address: f"127.0.0.1:{ports[int(address[1])]}", site)
    kinds = ["client_body", "proxy", "fastcgi", "uwsgi", "scgi"]
    scratch = "".join(f"{kind}_temp_path {directory}/{kind};" for kind in kinds)
    config = Path(directory, "nginx.conf")
    settings = f"daemon off; pid {directory}/pid; error_log {directory}/errors; events {{}}"
    if os.geteuid() == 0:
        # conda-forge's nginx would look for a group "nobody", which Debian lacks.
        settings += " user nobody nogroup;"
    config.write_text(f"{settings} http {{ access_log off; {scratch}\n{site} }}")
    trial = subprocess.run(["nginx", "-t", "-q", "-c", config, "-e", "stderr"], capture_output=True, text=True)
    assert (trial.returncode, trial.stderr) == (0, ""), trial.stderr
    nginx = subprocess.Popen(["nginx", "-c", config, "-e", f"{directory}/errors"])
    wait_until(lambda: socket.create_connection(("127.0.0.1", ports[50051])).close() is None)
    return nginx


def check_http(front, replica):
    method = "/arbiter.v1.ChessService/ValidateMove"
    move = json.dumps({"position": {}, "notation": "e4"})
    query = urllib.parse.urlencode({"encoding": "json", "message": move})
    for status, _, body in [fetch(front, method, move.encode(), "application/json"), fetch(front, f"{method}?{query}")]:
        assert (status, json.loads(body)["after"]["fen"]) == (200, AFTER_E4)
    status, _, body = fetch(front, method, b"{}", "application/json")
    assert (status, json.loads(body)["code"]) == (400, "invalid_argument")

    frame = b"\0" + E4.ByteSize().to_bytes(4) + E4.SerializeToString()
    status, _, body = fetch(front, method, frame, "application/grpc-web+proto")
    end = 5 + int.from_bytes(body[1:5])
    assert (status, pb.ValidateMoveResponse.FromString(body[5:end]).after.fen) == (200, AFTER_E4)
    assert re.search(rb"grpc-status: ?0\r\n", body[end:])

    status, headers, page = fetch(front, "/")
    assert (status, headers.get_content_type(), page) == (200, "text/html", fetch(replica, "/")[2])
    assert "default-src 'none'" in headers["content-security-policy"]


def load(referee, done):
    calls = 0
    while not done.is_set():
        assert referee.ValidateMove(E4, timeout=30).after.fen == AFTER_E4
        assert referee.KnightPath(pb.KnightPathRequest(start="a1", end="b2"), timeout=30).move_count == 4
        calls += 2
    return calls


def main():
    with contextlib.ExitStack() as stack:
        directory = stack.enter_context(tempfile.TemporaryDirectory())
        front, *rest = free_ports(7)
        replicas = []
        for port, monitor in zip(rest[:3], rest[3:], strict=True):
            replicas.append(Replica(directory, port, monitor))
            stack.callback(replicas[-1].stop)
        nginx = stack.enter_context(
            start_nginx(directory, {50051: front, 50061: rest[0], 50062: rest[1], 50063: rest[2]})
        )
        stack.callback(nginx.terminate)
        check_http(front, rest[0])

        options = [("grpc.service_config", (DEPLOY / "retry-policy.json").read_text())]
        referee = rpc.ChessServiceStub(stack.enter_context(grpc.insecure_channel(f"127.0.0.1:{front}", options)))
        # More than nginx's default limit on a request's body.
        stream = (pb.StreamValidateMovesRequest(id="x" * 1000, request=E4) for _ in range(2000))
        assert sum(reply.result.response.legal for reply in referee.StreamValidateMoves(stream, timeout=60)) == 2000

        done = threading.Event()
        pool = stack.enter_context(ThreadPoolExecutor(8))
        stack.callback(done.set)
        workers = [pool.submit(load, referee, done) for _ in range(8)]
        for replica in replicas * 3:
            wait_until(lambda replica=replica: replica.calls() > 200 or any(worker.done() for worker in workers))
            replica.stop()
            time.sleep(0.3)
            replica.start()
        done.set()
        print(f"no call lost: {sum(worker.result() for worker in workers)} calls over 9 restarts")


if __name__ == "__main__":
    main()
