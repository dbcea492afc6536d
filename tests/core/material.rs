//! Material that is called insufficient cannot win, by brute force: no mate can be set up with it,
//! nor with anything that captures and promotions can leave of it.

use std::collections::HashMap;

use chess_arbiter::internals::core::{
    piece::Side,
    play::State,
    rules::{Game, Variant},
};
use fastrand::Rng;
use shakmaty::{
    Bitboard, Board, CastlingMode, Color, EnPassantMode, Piece, Position, Role, Setup, Square,
    attacks,
    fen::Fen,
    variant::{self, VariantPosition},
};

/// `L` and `D` are bishops on light and dark squares.
const KINDS: &str = "DLNPQR";

/// White's pieces and Black's, besides the kings. White is the one who would win.
type Material = (String, String);

fn piece(kind: char, color: Color) -> (Piece, Bitboard) {
    match kind {
        'L' => (color.bishop(), Bitboard::LIGHT_SQUARES),
        'D' => (color.bishop(), Bitboard::DARK_SQUARES),
        'P' => (color.pawn(), !Bitboard::BACKRANKS),
        other => (Role::from_char(other).unwrap().of(color), Bitboard::FULL),
    }
}

fn sets(most: usize) -> Vec<String> {
    let mut sets = vec![String::new()];
    for at in 0.. {
        let Some(set) = sets.get(at).filter(|set| set.len() < most).cloned() else { break };
        let later = KINDS.chars().filter(|&kind| set.chars().all(|other| other <= kind));
        sets.extend(later.map(|kind| format!("{set}{kind}")));
    }
    sets
}

/// What a capture or a promotion can leave.
fn reductions(set: &str) -> Vec<String> {
    let mut all = Vec::new();
    for (at, kind) in set.char_indices() {
        for successor in if kind == 'P' { &["", "D", "L", "N", "Q", "R"][..] } else { &[""] } {
            let mut kinds: Vec<char> =
                [&set[..at], successor, &set[at + 1..]].concat().chars().collect();
            kinds.sort();
            all.push(String::from_iter(kinds));
        }
    }
    all
}

struct Prover {
    variant: Variant,
    wins: HashMap<Material, Option<String>>,
}

impl Prover {
    fn position(&self, board: &Board, turn: Color) -> Option<VariantPosition> {
        let rules = self.variant.to_string().parse().unwrap_or(variant::Variant::Chess);
        let setup = Setup { board: board.clone(), turn, ..Setup::empty() };
        VariantPosition::from_setup(rules, setup, CastlingMode::Standard).ok()
    }

    fn with_kings(&self, (white, black): &Material) -> Material {
        match self.variant {
            Variant::Horde => (white.clone(), format!("K{black}")),
            Variant::Antichess => (white.clone(), black.clone()),
            _ => (format!("K{white}"), format!("K{black}")),
        }
    }

    /// What Arbiter says of White in some quiet position with this material.
    fn is_called_insufficient(&self, material: &Material) -> bool {
        let ((white, black), mut rng) = (self.with_kings(material), Rng::with_seed(1));
        let pieces = white.chars().map(|kind| piece(kind, Color::White));
        let pieces: Vec<_> =
            pieces.chain(black.chars().map(|kind| piece(kind, Color::Black))).collect();
        let quiet = (0..200).find_map(|_| {
            let mut board = Board::empty();
            for &(piece, squares) in &pieces {
                board.set_piece_at(rng.choice(squares & !board.occupied())?, piece);
            }
            self.position(&board, Color::White)
                .filter(|at| !at.legal_moves().is_empty() || white.is_empty())
        });
        quiet.is_some_and(|position| lacks(self.variant, &position, Side::White))
    }

    /// A position that White has won, or wins at once, with this material or less.
    fn win(&mut self, material: &Material) -> Option<String> {
        if let Some(known) = self.wins.get(material) {
            return known.clone();
        }
        let (white, black) = material;
        let mut less: Vec<Material> =
            reductions(white).into_iter().map(|set| (set, black.clone())).collect();
        less.extend(reductions(black).into_iter().map(|set| (white.clone(), set)));
        let found = self
            .explosion(material)
            .or_else(|| less.iter().find_map(|less| self.win(less)))
            .or_else(|| {
                let white: Vec<char> = self.with_kings(material).0.chars().collect();
                Square::ALL.into_iter().find_map(|king| {
                    let mut board = Board::empty();
                    board.set_piece_at(king, Color::Black.king());
                    self.place_white(&mut board, king, &white, black, None)
                })
            });
        self.wins.insert(material.clone(), found.clone());
        found
    }

    /// In Atomic, taking any piece beside its king wins.
    fn explosion(&self, (white, black): &Material) -> Option<String> {
        let can_meet = |ours, theirs| !matches!((ours, theirs), ('L', 'D') | ('D', 'L'));
        let can_take = white.chars().any(|ours| black.chars().any(|theirs| can_meet(ours, theirs)));
        (self.variant == Variant::Atomic && can_take).then(|| "a capture beside the king".into())
    }

    /// Like pieces are placed in the order of their squares.
    fn place_white(
        &self,
        board: &mut Board,
        king: Square,
        white: &[char],
        black: &str,
        above: Option<Square>,
    ) -> Option<String> {
        let Some((&kind, rest)) = white.split_first() else {
            return self.hem_in(board, king, black);
        };
        let (piece, mut squares) = piece(kind, Color::White);
        if rest.is_empty() && board.attacks_to(king, Color::White, board.occupied()).is_empty() {
            squares &= attacks::attacks(king, piece.role.of(Color::Black), board.occupied());
        }
        (squares & !board.occupied()).into_iter().filter(|&at| Some(at) > above).find_map(
            |square| {
                board.set_piece_at(square, piece);
                let above = (rest.first() == Some(&kind)).then_some(square);
                let found = self.place_white(board, king, rest, black, above);
                board.discard_piece_at(square);
                found
            },
        )
    }

    fn hem_in(&self, board: &mut Board, king: Square, black: &str) -> Option<String> {
        let checkers = board.attacks_to(king, Color::White, board.occupied());
        // No move gives check with two bishops.
        if checkers.is_empty() || (checkers & board.bishops()).more_than_one() {
            return None;
        } else if self.variant == Variant::ThreeCheck {
            return self.position(board, Color::Black).map(|_| format!("a check: {board}"));
        }
        let is_atomic = self.variant == Variant::Atomic;
        let guards = if is_atomic { !board.kings() } else { Bitboard::FULL };
        let is_open = |&flight: &Square| {
            (board.attacks_to(flight, Color::White, board.occupied().without(king)) & guards)
                .is_empty()
        };
        let flights = attacks::king_attacks(king)
            & if is_atomic { !board.occupied() } else { Bitboard::FULL };
        let open: Bitboard = flights.into_iter().filter(is_open).collect();
        // One piece may stand anywhere, to shut in another. More than one never gets that far.
        let spare = black.len().checked_sub(open.count()).filter(|&spare| spare <= 1)?;
        (open & board.occupied()).is_empty().then(|| self.place_black(board, black, open, spare))?
    }

    fn place_black(
        &self,
        board: &mut Board,
        black: &str,
        open: Bitboard,
        spare: usize,
    ) -> Option<String> {
        let Some(kind) = black.chars().next() else {
            let mate = self.position(board, Color::Black).filter(Position::is_checkmate)?;
            return Some(Fen::from_position(&mate, EnPassantMode::Legal).to_string());
        };
        let (piece, squares) = piece(kind, Color::Black);
        let wanted = if spare > 0 { Bitboard::FULL } else { open };
        (squares & wanted & !board.occupied()).into_iter().find_map(|square| {
            board.set_piece_at(square, piece);
            let spare = spare - usize::from(!open.contains(square));
            let found = self.place_black(board, &black[1..], open, spare);
            board.discard_piece_at(square);
            found
        })
    }
}

fn lacks(variant: Variant, position: &VariantPosition, side: Side) -> bool {
    let fen = Fen::from_position(position, EnPassantMode::Legal).to_string();
    State::of(&Game::new(variant, &fen).unwrap()).insufficient_material.contains(&side)
}

/// Tries up to `most` pieces for White, for Black, and in all.
fn assert_sound(variant: Variant, most: [usize; 3], at_least: usize) {
    let (mut prover, mut claims, mut refuted) =
        (Prover { variant, wins: HashMap::new() }, 0, Vec::new());
    for white in sets(most[0]) {
        for black in sets(most[1].min(most[2] - white.len())) {
            let material = (white.clone(), black);
            if prover.is_called_insufficient(&material) {
                claims += 1;
                refuted.extend(prover.win(&material).map(|win| format!("{material:?}: {win}")));
            }
        }
    }
    assert!(refuted.is_empty(), "{variant}:\n{}", refuted.join("\n"));
    assert!(claims >= at_least, "{variant}: only {claims} sets are called insufficient");
}

#[test]
fn standard_chess() {
    assert_sound(Variant::Standard, [2, 3, 4], 100);
}

#[test]
fn atomic() {
    assert_sound(Variant::Atomic, [3, 3, 4], 90);
}

#[test]
fn horde() {
    assert_sound(Variant::Horde, [4, 4, 5], 300);
}

#[test]
fn variants_in_which_little_is_too_little() {
    assert_sound(Variant::ThreeCheck, [1, 2, 3], 28);
    // A captured piece comes back for the other side, and a lone minor piece mates for neither.
    assert_sound(Variant::Crazyhouse, [2, 2, 2], 7);
    for variant in [Variant::KingOfTheHill, Variant::RacingKings] {
        let bare_kings = Game::new(variant, "8/8/8/8/8/8/8/k1K5 w - -").unwrap();
        assert_eq!(State::of(&bare_kings).insufficient_material, []);
    }
}

#[test]
fn the_search_finds_known_mates() {
    let wins = |variant, white: &str, black: &str| {
        Prover { variant, wins: HashMap::new() }.win(&(white.into(), black.into())).is_some()
    };
    assert!(wins(Variant::Standard, "N", "R") && wins(Variant::Standard, "NN", ""));
    assert!(wins(Variant::Atomic, "D", "LL") && wins(Variant::Horde, "LLN", ""));
}

/// Antichess has no mate to look for. Instead, no move leads out of "cannot win" or to a win.
#[test]
fn antichess() {
    let (prover, mut claims) = (Prover { variant: Variant::Antichess, wins: HashMap::new() }, 0);
    let mut rng = Rng::with_seed(2);
    for _ in 0..60_000 {
        let mut board = Board::empty();
        let kinds = rng.choice(["B", "N", "BN", "BNKRQ"]).unwrap();
        for color in [Color::White, Color::Black].into_iter().cycle().take(rng.usize(2..=4)) {
            let piece = Role::from_char(rng.choice(kinds.as_bytes()).copied().unwrap().into())
                .unwrap()
                .of(color);
            board.set_piece_at(rng.choice(!board.occupied()).unwrap(), piece);
        }
        let position = prover.position(&board, Color::from_white(rng.bool())).unwrap();
        if lacks(Variant::Antichess, &position, Side::White) {
            claims += 1;
            for m in position.legal_moves() {
                let next = position.clone().play(m).unwrap();
                assert!(lacks(Variant::Antichess, &next, Side::White), "{board} {m}");
                assert_ne!(next.outcome().winner(), Some(Color::White), "{board} {m}");
            }
        }
    }
    assert!(claims > 5000, "{claims}");
}

#[test]
fn the_winner_is_never_listed_as_unable_to_win() {
    for (variant, fen) in [
        (Variant::Standard, "3rkr2/3BrB2/8/1B5B/8/8/8/K7 b - -"),
        (Variant::ThreeCheck, "4k3/8/8/8/8/8/8/4K3 b - - 0+3 0 1"),
    ] {
        let game = Game::new(variant, fen).unwrap();
        let state = State::of(&game);
        assert_eq!(state.outcome.unwrap().winner(), Some(Side::White), "{fen}");
        assert!(!state.insufficient_material.contains(&Side::White), "{fen}");
    }
}
