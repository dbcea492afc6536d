"""What a stock client does to its connection on a bad day, with grpcio. Run it through .ci/with-server."""

import os
import signal
import threading
import time
import unittest
from pathlib import Path

import grpc
from arbiter.v1 import chess_pb2 as pb
from arbiter.v1 import chess_pb2_grpc as rpc

E4 = pb.ValidateMoveRequest(position=pb.Position(), notation="e4")
SERVER = int(os.environ["ARBITER_PID"])


class OneChannel(unittest.TestCase):
    """Each test runs beside an open stream, which cannot outlive its connection."""

    def setUp(self):
        options = [("grpc.enable_retries", 0), ("grpc.use_local_subchannel_pool", 1)]
        self.channel = grpc.insecure_channel(os.environ["ARBITER_ADDRESS"], options)
        self.addCleanup(self.channel.close)
        self.stub = rpc.ChessServiceStub(self.channel)
        self.is_over = threading.Event()
        self.addCleanup(self.is_over.set)

        def requests():
            yield pb.StreamValidateMovesRequest(id="before", request=E4)
            self.is_over.wait()
            yield pb.StreamValidateMovesRequest(id="after", request=E4)

        self.witness = self.stub.StreamValidateMoves(requests())
        self.assertEqual(next(self.witness).id, "before")

    def tearDown(self):
        self.assertTrue(self.stub.ValidateMove(E4, timeout=20).legal)
        self.is_over.set()
        self.assertEqual([reply.id for reply in self.witness], ["after"])

    def pause_server(self):
        os.kill(SERVER, signal.SIGSTOP)
        self.addCleanup(os.kill, SERVER, signal.SIGCONT)
        # The signal takes effect later, and a thread at a time.
        while any("(stopped)" not in task.read_text() for task in Path(f"/proc/{SERVER}/task").glob("*/status")):
            time.sleep(0.01)

    def test_cancelled_calls(self):
        for _ in range(100):
            self.stub.ValidateMove.future(E4).cancel()
        self.pause_server()
        for _ in range(40):
            calls = [self.stub.ValidateMove.future(E4) for _ in range(200)]
            time.sleep(0.01)
            self.assertTrue(all(call.cancel() for call in calls))
        os.kill(SERVER, signal.SIGCONT)

    def test_deadlines_that_expire_while_the_server_pauses(self):
        self.pause_server()
        calls = [self.stub.ValidateMove.future(E4, timeout=0.05) for _ in range(25)]
        self.assertEqual({call.code() for call in calls}, {grpc.StatusCode.DEADLINE_EXCEEDED})
        time.sleep(0.1)
        os.kill(SERVER, signal.SIGCONT)

    def test_unread_streams(self):
        for count in (2, 20):
            sent = [0]

            def endless(sent=sent):
                while not self.is_over.is_set():
                    sent[0] += 1
                    yield pb.StreamValidateMovesRequest(id="x" * 1000, request=E4)

            streams = [self.stub.StreamValidateMoves(endless()) for _ in range(count)]
            seen = -1
            while sent[0] > seen:
                seen = sent[0]
                self.assertLess(seen, 1_000_000, "the client was never held back")
                time.sleep(0.5)
            for _ in range(100):
                self.assertTrue(self.stub.ValidateMove(E4, timeout=20).legal)
            for stream in streams:
                self.assertTrue(next(stream).result.response.legal)
                stream.cancel()

    def test_gzip(self):
        def padded(size):
            request = pb.CheckColorRequest(square="d3".ljust(size - 4))
            return self.stub.CheckColor(request, compression=grpc.Compression.Gzip)

        self.assertTrue(padded(1 << 20).light)
        with self.assertRaises(grpc.RpcError) as refusal:
            padded((1 << 20) + 1)
        self.assertEqual(refusal.exception.code(), grpc.StatusCode.RESOURCE_EXHAUSTED)
        self.assertIn("1048576", refusal.exception.details())
        items = [pb.StreamValidateMovesRequest(id=str(n) * 100_000, request=E4) for n in range(10)]
        replies = self.stub.StreamValidateMoves(iter(items), compression=grpc.Compression.Gzip)
        self.assertEqual([reply.id for reply in replies], [item.id for item in items])


if __name__ == "__main__":
    unittest.main()
