//! `ValidateMove`

use super::{
    referee::Referee,
    shared::{
        BadInput, Cause,
        input::{self, conflict},
        limits, output,
    },
};
use crate::{
    core::{
        board::Board,
        lone::Pattern,
        objection::{Attempt, Refusal},
        piece::{Piece, Side},
        play::{Extras, Proposal, State},
        rules::Game,
        square::{Square, Style},
        stop::Stop,
    },
    messages::Voice,
    pb::{self, validate_move_request::Subject},
};

impl Referee {
    /// Judges a move in a position, or a lone piece's move on an empty board, and says why if it is illegal.
    ///
    /// ```
    /// # use chess_arbiter::{BadInput, Referee, pb};
    /// use pb::validate_move_request::Subject;
    ///
    /// let position = pb::Position { fen: "4k3/4r3/8/8/8/8/4N3/4K3 w - -".into(), ..Default::default() };
    /// let request = pb::ValidateMoveRequest {
    ///     subject: Some(Subject::Position(position)),
    ///     notation: "Nc3".into(),
    ///     ..Default::default()
    /// };
    /// let verdict = Referee::new().validate_move(&request)?;
    /// assert!(!verdict.legal());
    /// assert_eq!(verdict.objection.unwrap().reason(), pb::Reason::Pinned);
    /// # Ok::<(), BadInput>(())
    /// ```
    pub fn validate_move(
        &self,
        request: &pb::ValidateMoveRequest,
    ) -> Result<pb::ValidateMoveResponse, BadInput> {
        Self::validate_counted(request, &Stop::never())
    }

    /// The same, with the search for a dead position counted on `counter`. The request does not show its cost.
    pub(crate) fn validate_counted(
        request: &pb::ValidateMoveRequest,
        counter: &Stop,
    ) -> Result<pb::ValidateMoveResponse, BadInput> {
        if let Some(Subject::Position(position)) = &request.subject {
            limits::check_history(Some(position))?;
        }
        let side = input::side("side", request.side)?;
        let promotion = input::piece("promotion", request.promotion)?;
        let voice = input::voice(&request.language, &request.piece_letters)?;
        match &request.subject {
            Some(Subject::Position(position)) => {
                let proposal = proposal(request, promotion, voice)?;
                let mut game = input::game(position)?;
                let judge = MoveJudge { asker: side, extras: extras(request), voice, counter };
                let mut verdict = judge.judge(&mut game, proposal);
                if request.include_next_position && verdict.legal() {
                    verdict.next_position = Some(next_position(&game));
                }
                Ok(verdict)
            }
            Some(Subject::Piece(number)) if let Some(piece) = input::piece("piece", *number)? => {
                lone_piece(request, piece, side, voice)
            }
            _ if !request.notation.is_empty() => Err(input::missing_position()),
            _ => {
                let problem = "missing; give a piece or a position";
                Err(BadInput::new(Cause::MissingField, "piece", problem))
            }
        }
    }
}

/// Plays a move in a game if it is legal, for a request, a `Game` or the command line.
#[derive(Clone, Copy)]
pub struct MoveJudge<'c> {
    /// The side that wants to move, if one is named.
    pub asker: Option<Side>,
    pub extras: Extras,
    pub voice: Voice,
    /// The search for a dead position is counted on this.
    pub counter: &'c Stop<'c>,
}

impl MoveJudge<'_> {
    #[inline(always)]
    pub fn judge(&self, game: &mut Game, proposal: Proposal) -> pb::ValidateMoveResponse {
        let side = Some(game.position().turn());
        let played = match game.play(proposal, self.asker) {
            Ok(played) => played,
            Err(refusal) => return illegal(&refusal, self.voice),
        };
        let attempt =
            Attempt { piece: Some(played.piece), side, start: played.start, end: Some(played.end) };
        pb::ValidateMoveResponse {
            played: Some(output::legal_move(&played, self.voice)),
            after: Some(output::state(&State::new(game, self.extras, self.counter), self.voice)),
            ..legal(attempt, Style::Algebraic)
        }
    }
}

pub fn next_position(game: &Game) -> pb::Position {
    let (fen, moves) = game.shortest_record(limits::HISTORY.max);
    output::position(game.position().rules, fen, moves)
}

pub fn typed(notation: &str, voice: Voice) -> Proposal<'_> {
    match voice.letters {
        Some(letters) => Proposal::Localised(notation, letters),
        None => Proposal::Notation(notation),
    }
}

fn extras(request: &pb::ValidateMoveRequest) -> Extras {
    Extras {
        pieces: request.include_pieces,
        legal_moves: request.include_legal_moves,
        premoves: request.include_premoves,
        skips_analysis: request.detect_dead_position == Some(false),
    }
}

fn proposal(
    request: &pb::ValidateMoveRequest,
    promotion: Option<Piece>,
    voice: Voice,
) -> Result<Proposal<'_>, BadInput> {
    if request.capture {
        return Err(conflict("capture", "goes with a piece; a position shows what is captured"));
    }
    input::no_board(request.board)?;
    let has_squares = !request.start.is_empty() || !request.end.is_empty();
    match (request.notation.is_empty(), has_squares) {
        (false, true) => Err(conflict("notation", "give notation, or start and end, not both")),
        (false, false) if promotion.is_some() => {
            Err(conflict("promotion", "goes with start and end; in notation, write it as e8=Q"))
        }
        (false, false) => Ok(typed(&request.notation, voice)),
        (true, true) => Ok(Proposal::Squares {
            start: input::move_end("start", &request.start, Board::STANDARD)?.0,
            end: input::move_end("end", &request.end, Board::STANDARD)?.0,
            promotion,
        }),
        (true, false) => {
            let problem = "missing; give the move as notation, or as start and end";
            Err(BadInput::new(Cause::MissingField, "notation", problem))
        }
    }
}

fn lone_piece(
    request: &pb::ValidateMoveRequest,
    piece: Piece,
    side: Option<Side>,
    mut voice: Voice,
) -> Result<pb::ValidateMoveResponse, BadInput> {
    if !request.notation.is_empty() {
        return Err(conflict("notation", "needs a position; with a piece, give start and end"));
    }
    if piece == Piece::Pawn && side.is_none() {
        let problem = "missing; a pawn needs SIDE_WHITE or SIDE_BLACK";
        return Err(BadInput::new(Cause::MissingField, "side", problem));
    }
    let board = input::board(request.board.as_ref())?;
    let (start, style) = input::move_end("start", &request.start, board)?;
    let (end, _) = input::move_end("end", &request.end, board)?;
    voice.style = style.covering([start, end]);

    let pattern = Pattern::of(piece, side.unwrap_or(Side::White), request.capture);
    let attempt = Attempt { piece: Some(piece), side, start: Some(start), end: Some(end) };
    Ok(match pattern.judge(board, start, end) {
        Ok(()) => legal(attempt, voice.style),
        Err(objection) => illegal(&Refusal::new(objection, attempt), voice),
    })
}

#[inline(always)]
fn legal(attempt: Attempt, style: Style) -> pb::ValidateMoveResponse {
    let traversed = match (attempt.start, attempt.end) {
        (Some(start), Some(end)) => start.between(end).map(|square| square.name(style)).collect(),
        _ => Vec::new(),
    };
    pb::ValidateMoveResponse { traversed, ..verdict(true, attempt, style) }
}

fn illegal(refusal: &Refusal, mut voice: Voice) -> pb::ValidateMoveResponse {
    let attempt = refusal.attempt;
    // A square off the board may have no algebraic name.
    voice.style = voice.style.covering(attempt.start.into_iter().chain(attempt.end));
    let objection = Some(output::objection(refusal, voice));
    pb::ValidateMoveResponse { objection, ..verdict(false, attempt, voice.style) }
}

/// What every response has: the move as far as it could be read.
#[inline(always)]
fn verdict(is_legal: bool, attempt: Attempt, style: Style) -> pb::ValidateMoveResponse {
    let name = |square: Option<Square>| square.map_or_else(String::new, |it| it.name(style));
    pb::ValidateMoveResponse {
        legal: Some(is_legal),
        piece: output::piece(attempt.piece),
        side: output::side(attempt.side),
        start: name(attempt.start),
        end: name(attempt.end),
        ..Default::default()
    }
}
