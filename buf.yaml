version: v2
modules:
  - path: proto
lint:
  use:
    - STANDARD
    - COMMENTS
breaking:
  use:
    - FILE
  ignore_only:
    # `detect_dead_position` became `optional`, so that it can be true by default. Its bytes are as they were.
    FIELD_SAME_CARDINALITY:
      - proto/arbiter/v1/chess.proto
