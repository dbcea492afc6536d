"""No lost call, no lost refusal and no deadlock, with stock clients and a server for each test.

The clients are grpcio, http.client, curl and Node's fetch. Usage: promises.py PATH_TO_ARBITER
"""

import http.client
import json
import subprocess
import sys
import time
import unittest
from concurrent.futures import ThreadPoolExecutor

import grpc
from arbiter.v1 import chess_pb2 as pb
from arbiter.v1 import chess_pb2_grpc as rpc

ARBITER = sys.argv.pop(1)
COLOR = "/arbiter.v1.ChessService/CheckColor"
D3 = pb.CheckColorRequest(square="d3")
BODIES = {
    "application/json": b'{"square": "d3"}',
    "application/proto": D3.SerializeToString(),
    "application/grpc-web": b"\0\0\0\0\4" + D3.SerializeToString(),
}


class Promises(unittest.TestCase):
    def serve(self, *flags):
        command = [ARBITER, "--no-cache", "--listen=127.0.0.1:0", "--log-format=json", *flags]
        self.server = self.enterContext(subprocess.Popen(command, stderr=subprocess.PIPE))
        self.addCleanup(self.server.kill)
        lines = map(json.loads, self.server.stderr)
        self.address = next(line for line in lines if line["message"] == "listening")["address"]

    def stub(self, target=None, options=()):
        own = [("grpc.use_local_subchannel_pool", 1), *options]
        return rpc.ChessServiceStub(self.enterContext(grpc.insecure_channel(target or self.address, own)))

    def busy_http(self, media_type, until):
        """Calls until the port is closed or `until`, and counts the connections. A lost call raises."""
        connection, connections = http.client.HTTPConnection(self.address, timeout=30), 0
        self.addCleanup(connection.close)
        while time.monotonic() < until:
            if connection.sock is None:
                try:
                    connection.connect()
                except (ConnectionRefusedError, ConnectionResetError):
                    break
                connections += 1
            connection.request("POST", COLOR, BODIES[media_type], {"content-type": media_type})
            self.assertIn(b"d3", connection.getresponse().read())
        return connections

    def busy_grpc(self, until):
        stub = self.stub()
        while time.monotonic() < until:
            self.assertTrue(stub.CheckColor(D3, timeout=30).light)

    def test_no_call_is_lost_when_connections_are_retired(self):
        self.serve("--max-connection-age-secs=1")
        until = time.monotonic() + 5
        with ThreadPoolExecutor(7) as pool:
            plain = [pool.submit(self.busy_http, media_type, until) for media_type in [*BODIES] * 2]
            pool.submit(self.busy_grpc, until).result()
        self.assertGreater(min(client.result() for client in plain), 2)

    def test_no_call_is_lost_at_shutdown(self):
        for delay in (0, 1, 0, 1):
            self.serve(f"--shutdown-delay-secs={delay}")
            with ThreadPoolExecutor(6) as pool:
                until = time.monotonic() + 60
                plain = [pool.submit(self.busy_http, media_type, until) for media_type in [*BODIES] * 2]
                time.sleep(1)
                self.server.terminate()
            self.assertEqual({client.result() for client in plain}, {1 + delay})
            self.assertEqual(self.server.wait(30), 0)

    def test_a_body_that_is_too_long_gets_its_refusal(self):
        self.serve()
        url, body = f"http://{self.address}{COLOR}", b" " * 5_000_000
        for path, media_type, status in [(COLOR, "application/json", 400), (COLOR, "text/plain", 415), ("/x", "", 404)]:
            for sent in (body, iter([body[:50_000]] * 100)):
                connection = http.client.HTTPConnection(self.address, timeout=30)
                self.addCleanup(connection.close)
                connection.request("POST", path, sent, {"content-type": media_type})
                self.assertEqual(connection.getresponse().status, status)

        fetch = """const headers = { "content-type": "application/json" };
            const reply = await fetch(process.argv[1], { method: "POST", headers, body: " ".repeat(5e6) });
            console.log(await reply.text());"""
        curl = ["curl", "--silent", "--show-error", "--noproxy", "*", "--json", "@-", url]
        clients = [["node", "--input-type=module", "--eval", fetch, url], curl, [*curl, "--http2-prior-knowledge"]]
        for client in clients * 5:
            for size in (1_200_000, 5_000_000):
                done = subprocess.run(client, input=body[:size], capture_output=True, timeout=30, check=False)
                self.assertEqual((done.returncode, done.stderr), (0, b""), client)
                self.assertEqual(json.loads(done.stdout)["code"], "out_of_range")

    def test_long_streamed_requests_are_held_back_and_then_served(self):
        position = pb.Position(variant=pb.VARIANT_STANDARD, moves=["g1f3", "g8f6", "f3g1", "f6g8"] * 5000)
        item = pb.StreamValidateMovesRequest(request=pb.ValidateMoveRequest(position=position, notation="e4"))
        for flags, channels, count in [(["--max-in-flight-mb=32"], 1, 50), ([], 2, 250)]:
            self.serve(*flags)
            stubs = [self.stub() for _ in range(channels)]
            streams = [stub.StreamValidateMoves(iter([item] * 2), timeout=120) for stub in stubs * count]
            with ThreadPoolExecutor(len(streams)) as pool:
                replies = pool.map(list, streams)
                self.assertTrue(stubs[0].CheckColor(D3, timeout=120).light)
                self.assertEqual({len(each) for each in replies}, {2})

    def test_a_list_of_addresses_works_as_the_manual_says(self):
        self.serve()
        stub = self.stub(f"ipv4:{self.address},{self.address}", [("grpc.default_authority", "arbiter")])
        self.assertTrue(stub.CheckColor(D3, timeout=30).light)


if __name__ == "__main__":
    unittest.main()
