"""The Python and JavaScript packages, in process and through `connect`, answer as the server at ARBITER_ADDRESS does.

`tests/server/library.rs` holds the Rust library to the same requests.
"""

import json
import os
import re
import subprocess
from pathlib import Path

import chess_arbiter
import grpc
from arbiter.v1 import chess_pb2 as pb
from arbiter.v1 import chess_pb2_grpc as rpc
from google.protobuf import json_format
from google.rpc import error_details_pb2
from grpc_status import rpc_status

ROOT = Path(__file__).parents[2]
ADDRESS = os.environ["ARBITER_ADDRESS"]
LINES = (ROOT / "tests/cases/requests.jsonl").read_text()
CASES = [json.loads(line) for line in LINES.splitlines()]


def as_json(reply):
    return json_format.MessageToDict(reply, always_print_fields_with_no_presence=True)


def through_stubs(stub, method, request):
    try:
        return as_json(getattr(stub, method)(json_format.ParseDict(request, getattr(pb, f"{method}Request")())))
    except grpc.RpcError as error:
        info, blamed = error_details_pb2.ErrorInfo(), error_details_pb2.BadRequest()
        assert all(detail.Unpack(info) or detail.Unpack(blamed) for detail in rpc_status.from_call(error).details)
        return [info.reason, blamed.field_violations[0].field, error.details()]


def through_python(referee, method, request):
    message = json_format.ParseDict(request, getattr(chess_arbiter.pb, f"{method}Request")())
    call = getattr(referee, re.sub(r"(?<!^)[A-Z]", r"_\g<0>", method).lower())
    try:
        return as_json(call(**{field.name: value for field, value in message.ListFields()}))
    except chess_arbiter.BadInput as error:
        return [error.reason, error.field, error.message]


def through_node(*arguments):
    command = ["node", ROOT / "bindings/js/tests/answer.js", *arguments]
    output = subprocess.run(command, input=LINES, stdout=subprocess.PIPE, text=True, check=True).stdout
    return [json.loads(line) for line in output.splitlines()]


def comparable(answer):
    """Without `cached`, and without the enums that are unspecified, which JavaScript leaves out."""
    if isinstance(answer, dict):
        kept = {name: it for name, it in answer.items() if not (isinstance(it, str) and it.endswith("_UNSPECIFIED"))}
        return {name: comparable(it) for name, it in kept.items() if name != "cached"}
    return [comparable(it) for it in answer] if isinstance(answer, list) else answer


def main():
    with grpc.insecure_channel(ADDRESS) as channel, chess_arbiter.connect(ADDRESS) as remote:
        expected = [through_stubs(rpc.ChessServiceStub(channel), **case) for case in CASES]
        fronts = {
            "Python": [through_python(chess_arbiter.Referee(), **case) for case in CASES],
            "Python's connect": [through_python(remote, **case) for case in CASES],
            "JavaScript": through_node(),
            "JavaScript's connect": through_node(ADDRESS),
        }
    for name, answers in fronts.items():
        for case, ours, theirs in zip(CASES, answers, expected, strict=True):
            assert comparable(ours) == comparable(theirs), f"{name}: {case}\n{ours}\n{theirs}"
    errors = sum(isinstance(answer, list) for answer in expected)
    print(f"{len(CASES)} requests, {errors} of them bad, have equal answers in: {', '.join(fronts)}")


if __name__ == "__main__":
    main()
