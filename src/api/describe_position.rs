//! `DescribePosition`

use super::{
    referee::Referee,
    shared::{BadInput, input, limits, output},
};
use crate::{
    core::{
        board::Board,
        notation::Ply,
        play::{Extras, State},
        rules::{Position, SquareReport},
        square::Square,
        stop::Stop,
    },
    messages::Voice,
    pb,
};

impl Referee {
    /// Gives a position's pieces, legal moves and outcome, and who attacks the squares that are asked about.
    ///
    /// ```
    /// # use chess_arbiter::{BadInput, Referee, pb};
    /// let position = pb::Position { moves: vec!["e4".into()], ..Default::default() };
    /// let request = pb::DescribePositionRequest { position: Some(position), ..Default::default() };
    /// let state = Referee::new().describe_position(&request)?.state.unwrap();
    /// assert_eq!((state.turn(), state.legal_moves.len()), (pb::Side::Black, 20));
    /// # Ok::<(), BadInput>(())
    /// ```
    pub fn describe_position(
        &self,
        request: &pb::DescribePositionRequest,
    ) -> Result<pb::DescribePositionResponse, BadInput> {
        limits::check_history(request.position.as_ref())?;
        limits::SQUARES.check(request.squares.len())?;
        let position = input::required_position(request.position.as_ref())?;
        let squares = input::squares("squares", &request.squares, Board::STANDARD)?;
        let game = input::game(position)?;
        let voice = Voice::new(&request.language, None);

        let premoves = request.include_premoves;
        let extras = Extras { pieces: true, legal_moves: true, premoves, ..Extras::default() };
        let plies = if request.include_plies { Ply::all(&game) } else { Vec::new() };
        Ok(pb::DescribePositionResponse {
            state: Some(output::state(&State::new(&game, extras, &Stop::never()), voice)),
            squares: squares.into_iter().map(|square| report(game.position(), square)).collect(),
            plies: output::plies(plies, voice),
        })
    }
}

fn report(position: &Position, square: Square) -> pb::SquareReport {
    let report = SquareReport::of(position, square);
    let (side, piece) = report.occupant.unzip();
    pb::SquareReport {
        square: output::square(square),
        piece: output::piece(piece),
        side: output::side(side),
        white_attackers: output::squares(&report.white_attackers),
        black_attackers: output::squares(&report.black_attackers),
        pinner: output::square(report.pinner),
    }
}
