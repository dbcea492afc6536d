//! What a game shows of itself.

use std::{collections::BTreeMap, fmt};

use super::Game;
use crate::{
    api::shared::{BadInput, input, output},
    core::{board::Board, legal_move::LegalMove, outcome::Outcome},
    diagram::{self, Mark},
    pb,
};

impl Game {
    /// The position.
    pub fn fen(&self) -> String {
        self.board.position().fen()
    }

    /// The side to move.
    pub fn turn(&self) -> pb::Side {
        self.board.position().turn().into()
    }

    /// Whether that side is in check.
    pub fn is_check(&self) -> bool {
        self.board.position().is_check()
    }

    /// How the game ended, on the board or off it. `None` while play goes on.
    pub fn outcome(&self) -> Option<pb::Outcome> {
        self.end().map(|outcome| output::outcome(outcome, self.voice))
    }

    /// `None` for a draw, and until the game has ended.
    pub fn winner(&self) -> Option<pb::Side> {
        self.end().and_then(Outcome::winner).map(pb::Side::from)
    }

    /// The draws that may be claimed now.
    pub fn draw_claims(&self) -> Vec<pb::DrawClaim> {
        let claims = if self.end().is_none() { self.board.draw_claims() } else { Vec::new() };
        claims.into_iter().map(pb::DrawClaim::from).collect()
    }

    /// Every piece on the board.
    pub fn pieces(&self) -> Vec<pb::PlacedPiece> {
        output::placed_pieces(&self.board.position().pieces())
    }

    /// The moves so far, in UCI.
    pub fn moves(&self) -> Vec<String> {
        self.board.uci_moves(0).collect()
    }

    /// Each move with its SAN and the FEN after it, and with what its record says of it.
    ///
    /// ```
    /// let game = chess_arbiter::Game::from_pgn("1. e4! {[%clk 0:05:00]} *", &Default::default())?;
    /// let first = &game.history()[0];
    /// assert_eq!((first.glyphs[0], first.clock_seconds), (1, Some(300.0)));
    /// # Ok::<(), chess_arbiter::BadInput>(())
    /// ```
    pub fn history(&self) -> Vec<pb::Ply> {
        output::plies(self.record.plies(&self.board), self.voice)
    }

    /// There are none once the game has ended.
    pub fn legal_moves(&self) -> Vec<pb::Move> {
        output::legal_moves(&self.playable(), self.voice)
    }

    /// Those of the piece on `square`.
    ///
    /// ```
    /// assert_eq!(chess_arbiter::Game::new().legal_moves_from("g1")?.len(), 2);
    /// # Ok::<(), chess_arbiter::BadInput>(())
    /// ```
    pub fn legal_moves_from(&self, square: &str) -> Result<Vec<pb::Move>, BadInput> {
        let (start, _) = input::square("square", square, Board::STANDARD)?;
        let mut moves = self.playable();
        moves.retain(|m| m.start == Some(start));
        Ok(output::legal_moves(&moves, self.voice))
    }

    /// Each square that a piece can be dragged from, with those that it can be dragged to.
    ///
    /// ```
    /// assert_eq!(chess_arbiter::Game::new().destinations()["e2"], ["e3", "e4"]);
    /// ```
    pub fn destinations(&self) -> BTreeMap<String, Vec<String>> {
        let mut destinations = BTreeMap::<_, Vec<_>>::new();
        for m in self.playable().into_iter().filter(|m| m.start.is_some()) {
            let targets = destinations.entry(output::square(m.start)).or_default();
            let target = output::square(m.target);
            if !targets.contains(&target) {
                targets.push(target);
            }
        }
        destinations
    }

    /// In UCI, the waiting side's moves that are legal after some move of the side to move.
    pub fn premoves(&self) -> Vec<String> {
        if self.end().is_none() { self.board.position().premoves() } else { Vec::new() }
    }

    /// A picture of the board, with the last move and any check.
    pub fn svg(&self) -> String {
        let last = self.board.last_move().map(|m| output::legal_move(&m, self.voice));
        diagram::svg(&output::state_with_pieces(&self.board, self.voice), last.as_ref())
    }

    fn playable(&self) -> Vec<LegalMove> {
        if self.end().is_none() { self.board.position().legal_moves() } else { Vec::new() }
    }
}

/// The board, as the command line draws it.
impl fmt::Display for Game {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let state = output::state_with_pieces(&self.board, self.voice);
        let checkers = state.checkers.iter().map(|name| (name, Mark::Culprit));
        f.write_str(diagram::board(&state, checkers, diagram::UNPAINTED).trim_end())
    }
}
