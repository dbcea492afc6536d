"""A referee that asks a server. Only this needs grpcio."""

from __future__ import annotations

from typing import TYPE_CHECKING

from . import pb
from ._errors import BadInput
from ._referee import Referee

if TYPE_CHECKING:
    import grpc


def connect(
    address: str, *, credentials: grpc.ChannelCredentials | None = None, timeout: float | None = 60.0
) -> RemoteReferee:
    """A referee that asks the server at `address`, such as `127.0.0.1:50051`, with TLS if there are `credentials`.

    `timeout` is each call's deadline, in seconds. Bad input raises `BadInput`, and any other failure `grpc.RpcError`.
    """
    try:
        import grpc
        import grpc_status  # noqa: F401
    except ImportError as error:
        raise ImportError("connect needs grpcio and grpcio-status, which the extra `connect` installs") from error
    address = address.removeprefix("http://").rstrip("/")
    channel = grpc.secure_channel(address, credentials) if credentials else grpc.insecure_channel(address)
    return RemoteReferee(channel, timeout)


class RemoteReferee(Referee):
    """What `connect` returns. Close it, or use it in a `with`."""

    def __init__(self, channel: grpc.Channel, timeout: float | None = None) -> None:
        self._channel = channel
        self._timeout = timeout

    def close(self) -> None:
        self._channel.close()

    def __enter__(self) -> RemoteReferee:
        return self

    def __exit__(self, *_: object) -> None:
        self.close()

    def _exchange(self, method: str, request: bytes) -> bytes:
        if method != "ValidateGames":
            return self._send(method, request)
        asked = pb.ValidateGamesRequest.FromString(request)
        whole = pb.ValidateGamesResponse()
        while True:
            page = pb.ValidateGamesResponse.FromString(self._send(method, asked.SerializeToString()))
            whole.games.extend(page.games)
            if not page.more:
                return whole.SerializeToString()
            asked.skip_games += len(page.games)

    def _send(self, method: str, request: bytes) -> bytes:
        import grpc

        call: grpc.UnaryUnaryMultiCallable[bytes, bytes]
        call = self._channel.unary_unary(f"/arbiter.v1.ChessService/{method}")
        try:
            return call(request, timeout=self._timeout)
        except grpc.RpcError as error:
            if error.code() == grpc.StatusCode.INVALID_ARGUMENT:
                raise _bad_input(error) from None
            raise


def _bad_input(error: grpc.RpcError) -> BadInput:
    from google.rpc import error_details_pb2  # type: ignore[import-untyped]
    from grpc_status import rpc_status

    info = error_details_pb2.ErrorInfo()
    blamed = error_details_pb2.BadRequest()
    status = rpc_status.from_call(error)  # type: ignore[arg-type]
    for detail in status.details if status else []:
        _ = detail.Unpack(info) or detail.Unpack(blamed)
    field = next((violation.field for violation in blamed.field_violations), "")
    return BadInput(error.details() or "", info.reason, field)
