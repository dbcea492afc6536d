//! How likely each legal move is to be played, before anything is known of what was written.
//!
//! A move's score is the sum of the weights of its features, and its probability is in proportion to the
//! score's exponential. `cargo bench --bench mending -- fit` writes `weights.txt` anew.

use std::sync::LazyLock;

use shakmaty::{
    Bitboard, Board, ByRole, Color, Move, Position, Role, Square, attacks, variant::VariantPosition,
};

use crate::core::rules::moves;

/// The number of values of each kind of feature, in the order of [`Surroundings::features`].
const SIZES: [usize; 13] = [
    3 * 6 * 64,
    3 * 6 * 64,
    6 * 7 * 4,
    6 * 4 * 2,
    3 * 8 * 2,
    2 * 4 * 2,
    3 * 6 * 8 * 3,
    4 * 6 * 2,
    6 * 3 * 3,
    7,
    6 * 3 * 16,
    3 * 6 * 8,
    7 * 6 * 2,
];

pub const WEIGHT_COUNT: usize = {
    let (mut sum, mut kind) = (0, 0);
    while kind < SIZES.len() {
        (sum, kind) = (sum + SIZES[kind], kind + 1);
    }
    sum
};

/// The file has them in hundredths.
static WEIGHTS: LazyLock<Vec<f32>> = LazyLock::new(|| {
    let words = include_str!("weights.txt")
        .lines()
        .filter(|line| !line.starts_with('#'))
        .flat_map(str::split_whitespace);
    let weights: Vec<_> =
        words.map(|word| word.parse::<f32>().expect("the file has numbers") / 100.0).collect();
    assert_eq!(weights.len(), WEIGHT_COUNT, "the weights must be fitted again");
    weights
});

/// A legal move, with what its spelling depends on.
pub struct Choice {
    pub m: Move,
    /// The negative logarithm of its probability.
    pub surprise: f32,
    pub gives_check: bool,
    /// The other pieces of its kind that can go to its end.
    pub twins: Bitboard,
}

/// Replaces `all` with the legal moves. `recent` is the last move, and the one before that.
pub fn choices(position: &VariantPosition, recent: [Option<Move>; 2], all: &mut Vec<Choice>) {
    let (surroundings, weights) = (Surroundings::new(position, recent), &*WEIGHTS);
    let mut starts = [Bitboard::EMPTY; 64];
    all.clear();
    moves::for_each(position, |m| {
        let gives_check = surroundings.gives_check(m);
        let score: f32 =
            surroundings.features(m, gives_check).iter().map(|&feature| weights[feature]).sum();
        starts[m.to() as usize].extend(m.from().filter(|_| !m.is_castle()));
        // What was learned from standard chess is wrong in Antichess.
        let score = if matches!(position, VariantPosition::Antichess(_)) { 0.0 } else { score };
        all.push(Choice { m, surprise: -score, gives_check, twins: Bitboard::EMPTY });
    });
    let sum = all.iter().map(|choice| (-choice.surprise).exp()).sum::<f32>().ln();
    for choice in all {
        let m = choice.m;
        choice.surprise += sum;
        choice.twins =
            starts[m.to() as usize] & position.our(m.role()) & !Bitboard::from_iter(m.from());
    }
}

/// What the features of a position's moves have in common.
pub struct Surroundings<'a> {
    board: &'a Board,
    turn: Color,
    recent: [Option<Move>; 2],
    /// The opening, the middlegame or the ending.
    phase: usize,
    their_king: Option<Square>,
    /// For each kind of our pieces, the squares that a cheaper piece of theirs attacks.
    harried: ByRole<Bitboard>,
    attacked: Bitboard,
    /// The squares that we attack at least once, and at least twice.
    covered: [Bitboard; 2],
    /// Our dearest piece that can be won, its square, and the squares of its attackers and between.
    endangered: Option<(Role, Square, Bitboard)>,
}

impl<'a> Surroundings<'a> {
    pub fn new(position: &'a VariantPosition, recent: [Option<Move>; 2]) -> Self {
        let (board, turn) = (position.board(), position.turn());
        let reach = |role: Role| {
            let each = board.by_piece(role.of(!turn)).into_iter();
            each.fold(Bitboard::EMPTY, |all, from| {
                all | attacks::attacks(from, role.of(!turn), board.occupied())
            })
        };
        let pawn = reach(Role::Pawn);
        let minor = pawn | reach(Role::Knight) | reach(Role::Bishop);
        let rook = minor | reach(Role::Rook);
        let covered =
            board.by_color(turn).into_iter().fold([Bitboard::EMPTY; 2], |[once, twice], from| {
                let reach = board.attacks_from(from);
                [once | reach, twice | (once & reach)]
            });
        let officers = (board.occupied() & !board.pawns() & !board.kings()).count();
        let mut surroundings = Self {
            endangered: None,
            board,
            turn,
            recent,
            phase: if officers <= 6 { 2 } else { usize::from(position.fullmoves().get() > 10) },
            their_king: board
                .king_of(!turn)
                .filter(|_| !matches!(position, VariantPosition::Antichess(_))),
            harried: ByRole {
                pawn: Bitboard::EMPTY,
                knight: pawn,
                bishop: pawn,
                rook: minor,
                queen: rook,
                king: rook,
            },
            attacked: rook | reach(Role::Queen) | reach(Role::King),
            covered,
        };
        surroundings.endangered = Role::ALL[..5].iter().rev().find_map(|&role| {
            let mut pieces = (board.by_piece(role.of(turn)) & surroundings.attacked).into_iter();
            let at = pieces.find(|&at| surroundings.danger(role, at, covered[0]) > 1)?;
            let attackers = board.attacks_to(at, !turn, board.occupied());
            Some((
                role,
                at,
                attackers.into_iter().fold(attackers, |all, from| all | attacks::between(at, from)),
            ))
        });
        surroundings
    }

    /// The squares that the piece attacks after its move, which in castling is the rook, and those then occupied.
    #[inline]
    fn reach_after(&self, m: Move) -> (Bitboard, Bitboard) {
        let (role, to) = match m.castling_side() {
            Some(wing) => (Role::Rook, wing.rook_to(self.turn)),
            None => (m.promotion().unwrap_or(m.role()), m.to()),
        };
        let occupied = (self.board.occupied() & !Bitboard::from_iter(m.from())).with(to);
        (attacks::attacks(to, role.of(self.turn), occupied), occupied)
    }

    /// It overlooks the rare checks that en passant or an explosion uncovers.
    #[inline]
    pub fn gives_check(&self, m: Move) -> bool {
        let (Some(king), (reach, occupied)) = (self.their_king, self.reach_after(m)) else {
            return false;
        };
        let uncovers = |from| {
            attacks::ray(king, from).any()
                && self.board.attacks_to(king, self.turn, occupied).without(from).any()
        };
        reach.contains(king) || m.from().is_some_and(uncovers)
    }

    /// Safe; attacked but covered; attacked and not covered; or attacked by something cheaper.
    #[inline]
    fn danger(&self, role: Role, square: Square, cover: Bitboard) -> usize {
        match (self.harried[role].contains(square), self.attacked.contains(square)) {
            (true, _) => 3,
            (_, true) => 2 - usize::from(cover.contains(square)),
            _ => 0,
        }
    }

    /// One index into the weights for each kind of feature.
    #[inline]
    pub fn features(&self, m: Move, gives_check: bool) -> [usize; SIZES.len()] {
        let (role, to, from) = (m.role(), m.to(), m.from().unwrap_or(m.to()));
        let (piece, board, reach) = (role as usize - 1, self.board, self.reach_after(m).0);
        let own = |square: Square| {
            (self.phase * 6 + piece) * 64
                + self.turn.fold_wb(square, square.flip_vertical()) as usize
        };
        // A piece that moves no longer covers its end, but a pawn that is pushed never did.
        let arriving =
            self.danger(role, to, self.covered[usize::from(role != Role::Pawn || m.is_capture())]);
        let (leaving, is_safe) =
            (self.danger(role, from, self.covered[0]), usize::from(arriving < 2));
        let victim = m.capture().map_or(0, |victim| victim as usize);
        let [last, earlier] = self.recent;
        let reply = last.map_or(0, |last| {
            (1 + usize::from(last.is_capture())) * 8 + last.to().distance(to) as usize
        });
        let king = self.their_king.unwrap_or(to);
        let approach = to.distance(king) as usize * 3
            + (to.distance(king).cmp(&from.distance(king)) as isize + 1) as usize;
        let targets = reach & board.by_color(!self.turn) & !board.kings();
        let is_threatened = |&prey: &Role| {
            (targets
                & board.by_role(prey)
                & if prey > role.max(Role::Bishop) || role == Role::Pawn {
                    Bitboard::FULL
                } else {
                    !self.attacked
                })
            .any()
        };
        let threat =
            Role::ALL[..5].iter().copied().rfind(is_threatened).map_or(0, |prey| prey as usize);
        let loose = board.by_color(self.turn) & self.attacked & !self.covered[0];
        let aids = usize::from((reach & loose).without(from).any());
        let again = earlier
            .filter(|it| it.to() == from)
            .map_or(0, |it| 1 + usize::from(it.from() == Some(to)));
        let scope = |reach: Bitboard| (reach & !board.by_color(self.turn)).count() as isize;
        let gain = (scope(reach) - scope(board.attacks_from(from))).clamp(-7, 8) + 7;
        let file = Bitboard::from(to.file());
        let [is_ours_open, is_theirs_open] = [self.turn, !self.turn].map(|color| {
            usize::from((board.by_piece(color.pawn()) & file).without(from).is_empty())
        });
        let supports =
            usize::from((reach & board.by_color(self.turn) & self.attacked).without(from).any());
        // The dearest of our other pieces that is in danger, and whether the move takes or blocks what attacks it.
        let (stake, eases) =
            self.endangered.filter(|&(_, at, _)| at != from).map_or((0, 0), |(role, at, line)| {
                (role as usize, usize::from(line.contains(to) || reach.contains(at)))
            });
        let kinds = [
            own(to),
            own(from),
            (piece * 7 + victim) * 4 + arriving,
            (piece * 4 + leaving) * 2 + is_safe,
            reply * 2 + usize::from(m.is_capture()),
            (usize::from(gives_check) * 4 + arriving) * 2 + usize::from(m.is_capture()),
            (self.phase * 6 + piece) * 24 + approach,
            (arriving * 6 + threat) * 2 + aids,
            (piece * 3 + self.phase) * 3 + again,
            m.promotion().map_or(usize::from(m.is_castle()), |role| role as usize),
            (piece * 3 + self.phase) * 16 + gain as usize,
            ((self.phase * 6 + piece) * 2 + supports) * 4 + is_ours_open * 2 + is_theirs_open,
            (stake * 6 + victim.min(5)) * 2 + eases,
        ];
        let mut end = 0;
        std::array::from_fn(|kind| {
            end += SIZES[kind];
            end - SIZES[kind] + kinds[kind]
        })
    }
}
