"""The messages and enums of `chess.proto`.

They are made from the descriptors in the native module, so they work with any version of protobuf, and do not
clash with stubs that the program has generated. `pb.pyi` has their types.
"""

from google.protobuf import descriptor_pb2, descriptor_pool, message_factory
from google.protobuf.internal.enum_type_wrapper import EnumTypeWrapper

from . import _native

_pool = descriptor_pool.DescriptorPool()
(_file,) = descriptor_pb2.FileDescriptorSet.FromString(_native.descriptors()).file
DESCRIPTOR = _pool.AddSerializedFile(_file.SerializeToString())

for _name, _message in DESCRIPTOR.message_types_by_name.items():
    globals()[_name] = message_factory.GetMessageClass(_message)
    # This lets pickle find the class, as multiprocessing needs.
    globals()[_name].__module__ = __name__
for _name, _enum in DESCRIPTOR.enum_types_by_name.items():
    globals()[_name] = EnumTypeWrapper(_enum)
    globals().update({value.name: value.number for value in _enum.values})

# Any other message is always true, which would make `if game.play("Ke3"):` say that the move was played.
globals()["ValidateMoveResponse"].__bool__ = lambda verdict: verdict.legal
