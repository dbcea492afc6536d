"""Writes `pb.pyi` and `_methods.py` from the proto file. It needs grpcio-tools and ruff."""

import re
import subprocess
import sys
import tempfile
import textwrap
from collections.abc import Iterator
from pathlib import Path

from google.protobuf.descriptor_pb2 import (
    DescriptorProto,
    FieldDescriptorProto,
    FileDescriptorProto,
    FileDescriptorSet,
)

ROOT = Path(__file__).resolve().parents[2]
PACKAGE = ROOT / "bindings/python/src/chess_arbiter"
NOTICE = "# Generated from chess.proto by bindings/python/generate.py.\n"
SCALARS = {
    FieldDescriptorProto.TYPE_STRING: "str",
    FieldDescriptorProto.TYPE_BOOL: "bool",
    FieldDescriptorProto.TYPE_INT32: "int",
}
HEAD = """
from __future__ import annotations

from collections.abc import Iterable, Mapping
from typing import Any, TypeVar

from google.protobuf.message import Message

from . import pb

Reply = TypeVar("Reply", bound=Message)


class Methods:
    def _exchange(self, method: str, request: bytes) -> bytes:
        raise NotImplementedError

    def _call(self, method: str, request: Message, reply: type[Reply]) -> Reply:
        return reply.FromString(self._exchange(method, request.SerializeToString()))
"""


def annotation(field: FieldDescriptorProto) -> str:
    name = "pb." + field.type_name.rpartition(".")[2]
    if field.type == field.TYPE_MESSAGE:
        one = f"{name} | Mapping[str, Any]"
    else:
        one = f"{name} | str" if field.type == field.TYPE_ENUM else SCALARS[field.type]
    return f"Iterable[{one}]" if field.label == field.LABEL_REPEATED else one


def methods(file: FileDescriptorProto) -> Iterator[str]:
    comments = {tuple(place.path): " ".join(place.leading_comments.split()) for place in file.source_code_info.location}
    messages: dict[str, tuple[int, DescriptorProto]] = {it.name: (at, it) for at, it in enumerate(file.message_type)}
    for index, method in enumerate(file.service[0].method):
        if method.client_streaming:
            continue
        place, request = messages[f"{method.name}Request"]
        paragraphs = [textwrap.fill(comments[file.SERVICE_FIELD_NUMBER, 0, 2, index], 104), "", "Args:"]
        for at, field in enumerate(request.field):
            said = f"{field.name}: {comments[file.MESSAGE_TYPE_FIELD_NUMBER, place, 2, at]}"
            paragraphs.append(textwrap.fill(said, 104, initial_indent=" " * 4, subsequent_indent=" " * 8))
        docstring = textwrap.indent("\n".join(paragraphs), " " * 8).strip()
        name = re.sub(r"(?<!^)[A-Z]", r"_\g<0>", method.name).lower()
        parameters = "".join(f"{field.name}: {annotation(field)} | None = None, " for field in request.field)
        arguments = ", ".join(f"{field.name}={field.name}" for field in request.field)
        yield f'''
    def {name}(self, *, {parameters}) -> pb.{method.name}Response:
        """{docstring}
        """
        request = pb.{request.name}({arguments})
        return self._call("{method.name}", request, pb.{method.name}Response)
'''


def main() -> None:
    with tempfile.TemporaryDirectory() as scratch:
        protoc = [sys.executable, "-m", "grpc_tools.protoc", f"--proto_path={ROOT}/proto", "--include_source_info"]
        outputs = [f"--pyi_out={scratch}", f"--descriptor_set_out={scratch}/set"]
        subprocess.run([*protoc, *outputs, "arbiter/v1/chess.proto"], check=True)
        (file,) = FileDescriptorSet.FromString(Path(scratch, "set").read_bytes()).file
        stubs = Path(scratch, "arbiter/v1/chess_pb2.pyi").read_text()
    (PACKAGE / "pb.pyi").write_text(f"{NOTICE}# ruff: noqa\n# fmt: off\n# mypy: disable-error-code=type-arg\n{stubs}")
    (PACKAGE / "_methods.py").write_text(NOTICE + HEAD + "".join(methods(file)))
    subprocess.run([sys.executable, "-m", "ruff", "format", "--quiet", PACKAGE / "_methods.py"], check=True)


if __name__ == "__main__":
    main()
