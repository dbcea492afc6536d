//! Every start, end and promotion in random positions: legal exactly when the generator lists it,
//! and otherwise refused for the reason that a plain reading of the rules gives.

use std::collections::{BTreeSet, HashSet};

use chess_arbiter::internals::core::{
    objection::Reason,
    piece::{Piece, Side},
    play::{Proposal, State},
    rules::{Game, SquareReport, Variant},
    square::Square,
};
use shakmaty::{
    CastlingMode, CastlingSide, Position,
    fen::Fen,
    variant::{self, VariantPosition},
};

use crate::{
    mailbox::{Mailbox, adjacent, between},
    oracle::{Field, Point},
    positions::sample,
};

fn point(square: shakmaty::Square) -> Point {
    (square.file() as i32 + 1, square.rank() as i32 + 1)
}

/// One position, as the bare generator and the plain board see it.
struct Case {
    variant: Variant,
    position: VariantPosition,
    board: Mailbox,
    white: bool,
}

type Expected = Result<(), (Reason, Vec<Point>)>;

fn refuse_if_any(reason: Reason, squares: Vec<Point>) -> Expected {
    if squares.is_empty() { Ok(()) } else { Err((reason, squares)) }
}

fn refuse_if(condition: bool, reason: Reason) -> Expected {
    if condition { Err((reason, Vec::new())) } else { Ok(()) }
}

impl Case {
    fn new(variant: Variant, fen: &str) -> Self {
        let rules = match variant {
            Variant::Standard | Variant::Chess960 => variant::Variant::Chess,
            other => other.to_string().parse().unwrap(),
        };
        let mode = CastlingMode::from_chess960(variant == Variant::Chess960);
        let setup = fen.parse::<Fen>().unwrap().into_setup();
        let position = VariantPosition::from_setup(rules, setup, mode)
            .unwrap_or_else(|error| error.ignore_impossible_check().unwrap());
        Self { variant, white: position.turn().is_white(), position, board: Mailbox::new(fen) }
    }

    /// Each spelling by squares of each move that the generator lists.
    fn listed(&self) -> HashSet<(Point, Point, Option<char>)> {
        let mut listed = HashSet::new();
        for m in self.position.legal_moves().iter().filter(|_| !self.position.is_variant_end()) {
            let Some(start) = m.from() else { continue };
            listed.insert((point(start), point(m.to()), m.promotion().map(|role| role.char())));
            if let Some(wing) = m.castling_side() {
                let end = wing.king_to(self.position.turn());
                listed.extend((start.distance(end) > 1).then_some((
                    point(start),
                    point(end),
                    None,
                )));
            }
        }
        listed
    }

    /// Who would give check to our king if it stood on `square`.
    fn checkers(&self, board: &Mailbox, square: Point) -> Vec<Point> {
        let immune = match self.variant {
            Variant::Antichess => true,
            Variant::Atomic => board.king(!self.white).is_none_or(|king| adjacent(king, square)),
            _ => false,
        };
        if immune { Vec::new() } else { board.attackers(square, !self.white) }
    }

    /// The table of reasons from the top, down to but not including promotion.
    fn expect(&self, start: Point, end: Point) -> Expected {
        let Self { board, white, .. } = self;
        if board.is_white(start) == Some(!white) {
            return Err((Reason::NotYourTurn, vec![start]));
        }
        refuse_if(start == end, Reason::NoMovement)?;
        let kind = board.kind(start).ok_or((Reason::NoSuchPiece, Vec::new()))?;
        let (home, forward) = if *white { (1, 1) } else { (8, -1) };
        let own_end = board.is_white(end) == Some(*white);
        let onto_rook = own_end && board.kind(end) == Some('r');
        let castles = match self.variant {
            Variant::Chess960 => {
                onto_rook || (end.0 == 7 && start.0 < 6) || (end.0 == 3 && start.0 > 4)
            }
            _ => start.0 == 5 && ([3, 7].contains(&end.0) || onto_rook && [1, 8].contains(&end.0)),
        };
        if kind == 'k' && start.1 == home && end.1 == home && castles {
            return self.expect_castling(start, end);
        }

        let longest_push = if (start.1 - home).abs() <= 1 { 2 } else { 1 };
        let push = kind == 'p'
            && start.0 == end.0
            && (1..=longest_push).contains(&((end.1 - start.1) * forward));
        refuse_if(!push && !board.aims_at(start, end), Reason::WrongShape)?;
        let path = between(start, end).into_iter().chain(push.then_some(end)).collect();
        refuse_if_any(Reason::PathBlocked, board.occupied(path))?;
        refuse_if_any(Reason::OwnPieceOnEnd, own_end.then_some(end).into_iter().collect())?;
        let captures = |start, end| {
            let en_passant = self.position.maybe_ep_square().map(point) == Some(end);
            board.is_white(end) == Some(!white) || en_passant && board.kind(start) == Some('p')
        };
        let is_capture = !push && captures(start, end);
        refuse_if(kind == 'p' && !push && !is_capture, Reason::NothingToCapture)?;

        let after = board.after(start, end, self.variant == Variant::Atomic);
        if let Some(king) = after.king(*white) {
            let attackers = self.checkers(&after, king);
            let before = self.checkers(board, board.king(*white).unwrap());
            refuse_if_any(
                Reason::KingIntoCheck,
                if kind == 'k' { attackers.clone() } else { vec![] },
            )?;
            let uncovered = attackers.iter().copied().filter(|square| !before.contains(square));
            refuse_if_any(Reason::Pinned, uncovered.collect())?;
            refuse_if_any(Reason::CheckNotAnswered, attackers)?;
        }
        match self.variant {
            Variant::Antichess if !is_capture => {
                let capturers = Field::open(8, 8).squares().flat_map(|end| {
                    let attackers = board.attackers(end, *white).into_iter();
                    attackers.filter(move |&start| captures(start, end))
                });
                refuse_if_any(Reason::CaptureRequired, board.occupied(capturers.collect()))
            }
            Variant::Atomic if after.king(*white).is_none() => {
                Err((Reason::OwnKingExplodes, vec![board.king(*white).unwrap()]))
            }
            Variant::RacingKings => refuse_if_any(
                Reason::CheckForbidden,
                after.attackers(after.king(!white).unwrap(), *white),
            ),
            _ => Ok(()),
        }
    }

    fn expect_castling(&self, king: Point, end: Point) -> Expected {
        let wing = CastlingSide::from_king_side(end.0 > king.0);
        let rook = self.position.castles().rook(self.position.turn(), wing).map(point);
        let names_a_rook =
            self.board.kind(end) == Some('r') && self.board.is_white(end) == Some(self.white);
        let rook =
            rook.filter(|&rook| self.variant != Variant::Chess960 || !names_a_rook || rook == end);
        let rook = rook.ok_or((Reason::NoCastlingRight, Vec::new()))?;
        let (king_end, rook_end) = if end.0 > king.0 { (7, 6) } else { (3, 4) };
        let (king_end, rook_end) = ((king_end, king.1), (rook_end, king.1));

        let mut board = self.board.clone();
        let pieces = [king, rook].map(|square| board.0.remove(&square).unwrap());
        let room = [between(king, king_end), between(rook, rook_end), vec![king_end, rook_end]];
        refuse_if_any(Reason::PathBlocked, board.occupied(room.concat()))?;
        refuse_if_any(Reason::CastlingOutOfCheck, self.checkers(&self.board, king))?;
        let mut walking = board.clone();
        walking.0.insert(rook, pieces[1]);
        let crossed =
            between(king, king_end).into_iter().flat_map(|at| self.checkers(&walking, at));
        refuse_if_any(Reason::CastlingThroughCheck, board.occupied(crossed.collect()))?;
        board.0.extend([(king_end, pieces[0]), (rook_end, pieces[1])]);
        refuse_if_any(Reason::KingIntoCheck, self.checkers(&board, king_end))
    }
}

/// Tries everything in one position, and returns the reasons that came up.
fn try_every_move(variant: Variant, fen: &str) -> BTreeSet<Reason> {
    const PROMOTIONS: [(Option<Piece>, Option<char>); 7] = [
        (None, None),
        (Some(Piece::Pawn), Some('p')),
        (Some(Piece::Knight), Some('n')),
        (Some(Piece::Bishop), Some('b')),
        (Some(Piece::Rook), Some('r')),
        (Some(Piece::Queen), Some('q')),
        (Some(Piece::King), Some('k')),
    ];
    let (game, case) = (Game::new(variant, fen).unwrap(), Case::new(variant, fen));
    let listed = case.listed();
    let is_over = case.position.is_variant_end() || case.position.legal_moves().is_empty();
    let mut reasons = BTreeSet::new();
    let squares = || Field::open(8, 8).squares();
    for (start, end) in squares().flat_map(|start| squares().map(move |end| (start, end))) {
        let expected = refuse_if(is_over, Reason::GameOver).and_then(|()| case.expect(start, end));
        let worth_trying = if case.board.is_white(start) == Some(case.white) { 7 } else { 1 };
        for (promotion, letter) in PROMOTIONS.into_iter().take(worth_trying) {
            let context = || format!("{start:?} {end:?} {letter:?} in {variant} {fen}");
            let [from, to] = [start, end].map(|(file, rank)| Square::new(file, rank));
            let proposal = Proposal::Squares { start: from, end: to, promotion };
            let is_listed = [letter, None].iter().any(|&to| listed.contains(&(start, end, to)));
            let Err(refusal) = game.clone().play(proposal, None) else {
                assert!(is_listed && expected.is_ok(), "{}", context());
                continue;
            };
            assert!(!is_listed, "{}", context());
            let expected = expected.clone().err().unwrap_or_else(|| {
                assert!(listed.contains(&(start, end, Some('q'))), "{}", context());
                match letter {
                    None => (Reason::PromotionRequired, Vec::new()),
                    Some(_) => (Reason::PromotionNotAllowed, Vec::new()),
                }
            });
            let objection = &refusal.objection;
            let mut squares: Vec<Point> =
                refusal.squares.iter().map(|s| (s.file, s.rank)).collect();
            squares.sort();
            assert_eq!((objection.reason(), squares), expected.clone(), "{}", context());
            let standing = refusal.pieces.iter().map(|at| (at.square.file, at.square.rank));
            assert_eq!(case.board.occupied(standing.collect()), case.board.occupied(expected.1));
            reasons.insert(objection.reason());
        }
    }
    reasons
}

#[test]
fn every_move_is_legal_when_listed_and_otherwise_refused_for_a_true_reason() {
    let mut reasons = BTreeSet::new();
    for variant in Variant::ALL {
        for game in sample(variant, 120, 5) {
            reasons.append(&mut try_every_move(variant, &game.position().fen()));
        }
    }
    // All but the four that need notation or a square off the board.
    assert_eq!(reasons.len(), 19, "{reasons:?}");
}

#[test]
fn checks_that_no_game_could_produce_are_refereed_too() {
    for fen in [
        "4r2k/8/8/8/r3K2r/8/8/4r3 w - - 0 1",
        "7k/8/3n1n2/8/4K3/8/3Q4/8 w - - 0 1",
        "4r2k/8/8/3pP3/4K3/8/5n2/8 w - d6 0 1",
        "7k/8/8/4r3/4K3/8/8/4q3 w - - 0 1",
    ] {
        assert!(try_every_move(Variant::Standard, fen).contains(&Reason::KingIntoCheck));
    }
}

#[test]
fn a_drop_is_legal_exactly_when_listed() {
    for game in sample(Variant::Crazyhouse, 150, 6) {
        let case = Case::new(Variant::Crazyhouse, &game.position().fen());
        let listed = case.position.legal_moves();
        assert_eq!(game.position().legal_moves().len(), listed.len());
        for to in shakmaty::Square::ALL {
            for role in shakmaty::Role::ALL {
                let notation = format!("{}@{to}", role.upper_char());
                let result = game.clone().play(Proposal::Notation(&notation), None);
                assert_eq!(result.is_ok(), listed.contains(&shakmaty::Move::Put { role, to }));
            }
        }
    }
}

#[test]
fn more_crazyhouse_moves_than_the_generators_list_holds() {
    let fen = "1Q~Q~3Q~K/4Q~3/2Q~4Q~/Q~4Q~2/3Q~4/Q5Q~1/BN2Q~3/kBQ~4Q~[QRBNP] w - - 0 1";
    let mut game = Game::new(Variant::Crazyhouse, fen).unwrap();
    // The count is python-chess's.
    assert_eq!(game.position().legal_moves().len(), 452);
    assert!(shakmaty::MoveList::new().capacity() < 452);
    assert_eq!(State::of(&game).outcome, None);
    let refusal = game.play(Proposal::Notation("K@d8"), None).unwrap_err();
    assert_eq!(refusal.objection.reason(), Reason::NoSuchPiece);
}

#[test]
fn square_reports_match_the_plain_board() {
    for game in sample(Variant::Standard, 200, 7) {
        let board = Mailbox::new(&game.position().fen());
        for square in Field::open(8, 8).squares() {
            let report = SquareReport::of(game.position(), Square::new(square.0, square.1));
            let points = |squares: &[Square]| {
                board.occupied(squares.iter().map(|s| (s.file, s.rank)).collect())
            };
            assert_eq!(points(&report.white_attackers), board.attackers(square, true));
            assert_eq!(points(&report.black_attackers), board.attackers(square, false));
            let white = board.is_white(square);
            assert_eq!(report.occupant.map(|(side, _)| side == Side::White), white);

            let mut uncovered = Vec::new();
            if let Some(white) = white {
                let (king, mut lifted) = (board.king(white).unwrap(), board.clone());
                lifted.0.remove(&square);
                uncovered = lifted.attackers(king, !white);
                uncovered.retain(|attacker| !board.attackers(king, !white).contains(attacker));
            }
            assert_eq!(points(report.pinner.as_slice()), uncovered);
        }
    }
}
