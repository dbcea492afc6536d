# Generated from chess.proto by bindings/python/generate.py.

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

    def check_color(
        self,
        *,
        square: str | None = None,
        board: pb.Board | Mapping[str, Any] | None = None,
    ) -> pb.CheckColorResponse:
        """Says whether a square is light.

        Args:
            square: A square on the board. Required.
            board: The board; 8x8 by default.
        """
        request = pb.CheckColorRequest(square=square, board=board)
        return self._call("CheckColor", request, pb.CheckColorResponse)

    def knight_path(
        self,
        *,
        start: str | None = None,
        end: str | None = None,
        board: pb.Board | Mapping[str, Any] | None = None,
        blocked: Iterable[str] | None = None,
        position: pb.Position | Mapping[str, Any] | None = None,
        avoid_attacked: bool | None = None,
    ) -> pb.KnightPathResponse:
        """Finds a knight's shortest path between two squares.

        Args:
            start: Where the knight stands. Required.
            end: Where it should arrive. Required.
            board: The board; 8x8 by default.
            blocked: Up to 65,536 squares that the knight may not land on. Order and repeats do not matter, and
                `start` is ignored here, so a caller may list every occupied square.
            position: Routes the knight on `start`, of either side, while the other pieces stand still. It lands
                on no piece, except an opposing one other than the king on `end`. Does not go with `board`.
            avoid_attacked: With `position`: also lands on no square that the other side attacks once the knight
                has left.
        """
        request = pb.KnightPathRequest(
            start=start, end=end, board=board, blocked=blocked, position=position, avoid_attacked=avoid_attacked
        )
        return self._call("KnightPath", request, pb.KnightPathResponse)

    def validate_move(
        self,
        *,
        piece: pb.Piece | str | None = None,
        position: pb.Position | Mapping[str, Any] | None = None,
        side: pb.Side | str | None = None,
        start: str | None = None,
        end: str | None = None,
        capture: bool | None = None,
        board: pb.Board | Mapping[str, Any] | None = None,
        promotion: pb.Piece | str | None = None,
        notation: str | None = None,
        include_legal_moves: bool | None = None,
        include_pieces: bool | None = None,
        include_premoves: bool | None = None,
        include_next_position: bool | None = None,
        language: str | None = None,
        piece_letters: str | None = None,
        detect_dead_position: bool | None = None,
    ) -> pb.ValidateMoveResponse:
        """Judges one move, by a lone piece or in a full position.

        Args:
            piece: One piece on an empty board: geometry alone.
            position: A whole position: the full rules.
            side: With `piece`, its side, required for a pawn. With `position`, optionally who is asking.
            start: The square that the piece leaves. Required unless `notation` is given.
            end: The square that it goes to. Required unless `notation` is given.
            capture: With `piece` only: picks the pawn's capturing pattern. Other pieces are unaffected.
            board: With `piece` only: the board, 8x8 by default.
            promotion: With `start` and `end`: what a pawn becomes. Ignored on a move that does not promote.
            notation: With `position` only, in place of `start`, `end` and `promotion`: the move in UCI, SAN or
                long algebraic notation, as a person might type it.
            include_legal_moves: Fills `after.legal_moves` in the reply.
            include_pieces: Fills `after.pieces`.
            include_premoves: Fills `after.premoves`.
            include_next_position: Fills `next_position`.
            language: The language of `objection.explanation`, as a BCP 47 tag. One that is not known means
                English.
            piece_letters: The language whose piece letters `notation` and `local_san` use, such as "de".
                English if empty.
            detect_dead_position: False skips the small analysis that may set `after.outcome` to a dead
                position. Absent means true.
        """
        request = pb.ValidateMoveRequest(
            piece=piece,
            position=position,
            side=side,
            start=start,
            end=end,
            capture=capture,
            board=board,
            promotion=promotion,
            notation=notation,
            include_legal_moves=include_legal_moves,
            include_pieces=include_pieces,
            include_premoves=include_premoves,
            include_next_position=include_next_position,
            language=language,
            piece_letters=piece_letters,
            detect_dead_position=detect_dead_position,
        )
        return self._call("ValidateMove", request, pb.ValidateMoveResponse)

    def describe_position(
        self,
        *,
        position: pb.Position | Mapping[str, Any] | None = None,
        squares: Iterable[str] | None = None,
        include_premoves: bool | None = None,
        include_plies: bool | None = None,
        language: str | None = None,
    ) -> pb.DescribePositionResponse:
        """Gives a position's state and legal moves, and who attacks or pins chosen squares.

        Args:
            position: The position. Required; an empty one is the start of standard chess.
            squares: Up to 64 squares to report on.
            include_premoves: Fills `state.premoves`.
            include_plies: Fills `plies`.
            language: The language of the outcome's sentence, as in ValidateMoveRequest.
        """
        request = pb.DescribePositionRequest(
            position=position,
            squares=squares,
            include_premoves=include_premoves,
            include_plies=include_plies,
            language=language,
        )
        return self._call("DescribePosition", request, pb.DescribePositionResponse)

    def batch_validate_moves(
        self,
        *,
        requests: Iterable[pb.ValidateMoveRequest | Mapping[str, Any]] | None = None,
    ) -> pb.BatchValidateMovesResponse:
        """Judges up to 1,000 independent moves. A bad item does not fail the others.

        Args:
            requests: Up to 1,000 requests.
        """
        request = pb.BatchValidateMovesRequest(requests=requests)
        return self._call("BatchValidateMoves", request, pb.BatchValidateMovesResponse)

    def validate_games(
        self,
        *,
        pgn: str | None = None,
        variant: pb.Variant | str | None = None,
        include_plies: bool | None = None,
        include_pgn: bool | None = None,
        include_repairs: bool | None = None,
        language: str | None = None,
        piece_letters: str | None = None,
        skip_games: int | None = None,
        include_variations: bool | None = None,
        include_text: bool | None = None,
        allow: Iterable[pb.FindingKind | str] | None = None,
        divide_only: bool | None = None,
    ) -> pb.ValidateGamesResponse:
        """Checks games in PGN. A fault in a game is a finding, and never costs a later game.

        Args:
            pgn: Any number of games, or bare movetext.
            variant: The rules of games that have no Variant tag; standard chess by default.
            include_plies: Fills each report's `plies` and `comment`.
            include_pgn: Fills each valid game's `pgn`.
            include_repairs: Fills `repairs` for each main line's illegal move.
            language: The language of messages, as in ValidateMoveRequest.
            piece_letters: The letters that the moves are written in, as in ValidateMoveRequest.
            skip_games: The games to pass over, which earlier replies held.
            include_variations: Fills each report's `variations`, and implies `include_plies`.
            include_text: Fills each report's `text`.
            allow: Up to 32 kinds of finding to accept. Their warnings are left out, and so are the errors of a
                record that can be read but disagrees with itself. No other error is.
            divide_only: Judges nothing, and only divides the text into the records that MendGame takes, which
                need not be PGN. Each report then has just its `number`, `line`, `tags` and `text`.
        """
        request = pb.ValidateGamesRequest(
            pgn=pgn,
            variant=variant,
            include_plies=include_plies,
            include_pgn=include_pgn,
            include_repairs=include_repairs,
            language=language,
            piece_letters=piece_letters,
            skip_games=skip_games,
            include_variations=include_variations,
            include_text=include_text,
            allow=allow,
            divide_only=divide_only,
        )
        return self._call("ValidateGames", request, pb.ValidateGamesResponse)

    def write_game(
        self,
        *,
        position: pb.Position | Mapping[str, Any] | None = None,
        tags: Iterable[pb.Tag | Mapping[str, Any]] | None = None,
        result: str | None = None,
        comments: Iterable[str] | None = None,
        plies: Iterable[pb.Ply | Mapping[str, Any]] | None = None,
        variations: Iterable[pb.Variation | Mapping[str, Any]] | None = None,
        comment: str | None = None,
    ) -> pb.WriteGameResponse:
        """Writes a game as PGN, in the standard's export form.

        Args:
            position: The start and the moves. Required.
            tags: Up to 256 tags. FEN, SetUp, Variant and Result are added as needed, and if given must agree
                with the rest.
            result: "1-0", "0-1", "1/2-1/2" or "*". If empty, it is the Result tag's, or else that of the game's
                outcome, or else "*".
            comments: None, or one for each move. White space is collapsed, and "}" becomes ")".
            plies: The main line, in place of `position.moves` and `comments`. Of each ply, `played.uci` (or
                else `played.san`), `comment`, `glyphs` and `clock_seconds` are read.
            variations: The variations, nested up to 256 deep. With the main line they have at most 20,000
                plies.
            comment: The comment before the first move.
        """
        request = pb.WriteGameRequest(
            position=position,
            tags=tags,
            result=result,
            comments=comments,
            plies=plies,
            variations=variations,
            comment=comment,
        )
        return self._call("WriteGame", request, pb.WriteGameResponse)

    def adjudicate(
        self,
        *,
        position: pb.Position | Mapping[str, Any] | None = None,
        flagged: pb.Side | str | None = None,
        max_nodes: int | None = None,
        language: str | None = None,
        resigned: pb.Side | str | None = None,
        claim_draw: bool | None = None,
    ) -> pb.AdjudicateResponse:
        """Rules on a flag fall, a resignation, a claim of a draw or a dead position.

        Args:
            position: The position. Required.
            flagged: The side whose time ran out.
            max_nodes: The budget for each side, up to 30,000,000. 0 is the default, which takes about a second
                at worst.
            language: The language of `explanation`, as in ValidateMoveRequest.
            resigned: The side that resigned. It loses, unless the other cannot win (FIDE 5.1.2).
            claim_draw: A player claims a draw by repetition or by fifty moves, in the position after
                `position.moves`. Add to them a move that the player only intends.
        """
        request = pb.AdjudicateRequest(
            position=position,
            flagged=flagged,
            max_nodes=max_nodes,
            language=language,
            resigned=resigned,
            claim_draw=claim_draw,
        )
        return self._call("Adjudicate", request, pb.AdjudicateResponse)

    def validate_position(
        self,
        *,
        position: pb.Position | Mapping[str, Any] | None = None,
        language: str | None = None,
    ) -> pb.ValidatePositionResponse:
        """Lists all that is wrong with a set-up position. No FEN is an error here.

        Args:
            position: The position, without `moves`. Required.
            language: The language of explanations, as in ValidateMoveRequest.
        """
        request = pb.ValidatePositionRequest(position=position, language=language)
        return self._call("ValidatePosition", request, pb.ValidatePositionResponse)

    def mend_game(
        self,
        *,
        records: Iterable[str] | None = None,
        variant: pb.Variant | str | None = None,
        language: str | None = None,
        piece_letters: str | None = None,
        settled: Iterable[str] | None = None,
        accept: bool | None = None,
        allow: Iterable[pb.FindingKind | str] | None = None,
    ) -> pb.MendGameResponse:
        """Proposes the game that a faulty record, or both players' sheets, most likely stand for.

        Args:
            records: One text, or two of the same game. Each is PGN or bare moves, of at most 1,000 plies. The
                start comes from the first, and so does any tag that both have. The comment "sure" confirms the
                move before it, and "stood" says that it was illegal and was really played.
            variant: The rules if the first record has no Variant tag; standard chess by default.
            language: The language of messages and of the comments in `pgn`, as in ValidateMoveRequest.
            piece_letters: The letters that the records' moves are written in, as in ValidateMoveRequest. If it
                is empty, each record is read in those that fit it best.
            settled: Up to 2,000 first moves that a person has decided, written as in Position's `moves`. They
                are never doubted, so a rival can be chosen and the rest mended around it.
            accept: A person agrees with the reading. Unless an error is among the `findings`, `pgn` is then a
                finished game, with no tag "Mended", no note of Arbiter's and no "sure".
            allow: The kinds of finding to accept, as in ValidateGamesRequest.
        """
        request = pb.MendGameRequest(
            records=records,
            variant=variant,
            language=language,
            piece_letters=piece_letters,
            settled=settled,
            accept=accept,
            allow=allow,
        )
        return self._call("MendGame", request, pb.MendGameResponse)
