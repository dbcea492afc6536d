//! The features of a move, from which `prior` judges how natural it is.

use shakmaty::{
    Bitboard, Board, ByRole, Color, Move, Position, Role, Square, attacks, variant::VariantPosition,
};

/// Something that is known of a move. It has one of `of` values, from 0.
#[derive(Clone, Copy)]
struct Aspect {
    value: usize,
    of: usize,
}

impl Aspect {
    #[inline(always)]
    fn new(value: usize, of: usize) -> Self {
        Self { value, of }
    }

    #[inline(always)]
    fn flag(is_set: bool) -> Self {
        Self::new(is_set.into(), 2)
    }

    /// Both together, with a value for each pair of theirs.
    #[inline(always)]
    fn and(self, other: Self) -> Self {
        Self::new(self.value * other.of + other.value, self.of * other.of)
    }
}

const FEATURE_COUNT: usize = 13;

/// A weight for each value of each feature.
pub const WEIGHT_COUNT: usize = 3641;

/// The two plies before a position.
#[derive(Clone, Copy, Default)]
pub struct Recent {
    /// The other side's.
    last: Option<Move>,
    /// That of the side to move.
    own: Option<Move>,
}

impl Recent {
    pub fn then(self, played: Move) -> Self {
        Self { last: Some(played), own: self.last }
    }
}

#[derive(Clone, Copy)]
enum Phase {
    Opening,
    Middlegame,
    Ending,
}

/// How a piece stands on a square, from the best to the worst.
#[derive(Clone, Copy, PartialEq, PartialOrd)]
enum Danger {
    NotAttacked,
    Covered,
    NotCovered,
    AttackedByCheaper,
}

impl Danger {
    fn is_safe(self) -> bool {
        self <= Self::Covered
    }
}

/// A piece of ours that can be won.
#[derive(Clone, Copy)]
struct Endangered {
    role: Role,
    square: Square,
    /// The squares of its attackers, and those between.
    lines: Bitboard,
}

/// The kinds of piece that can be captured, from the cheapest.
const PREY: [Role; 5] = [Role::Pawn, Role::Knight, Role::Bishop, Role::Rook, Role::Queen];

/// What the features of a position's moves have in common. "We" are the side to move.
pub struct Surroundings<'a> {
    board: &'a Board,
    turn: Color,
    recent: Recent,
    phase: Phase,
    their_king: Option<Square>,
    /// For each kind of our pieces, the squares that a cheaper piece of theirs attacks.
    attacked_by_cheaper: ByRole<Bitboard>,
    /// The squares that they attack.
    attacked: Bitboard,
    /// The squares that we attack.
    covered: Bitboard,
    covered_twice: Bitboard,
    /// The dearest one.
    endangered: Option<Endangered>,
}

impl<'a> Surroundings<'a> {
    pub fn new(position: &'a VariantPosition, recent: Recent) -> Self {
        let board = position.board();
        let turn = position.turn();
        let attacks_of = |role: Role| {
            let theirs = role.of(!turn);
            let each = board.by_piece(theirs).into_iter();
            each.fold(Bitboard::EMPTY, |all, from| {
                all | attacks::attacks(from, theirs, board.occupied())
            })
        };
        let by_pawns = attacks_of(Role::Pawn);
        let up_to_minors = by_pawns | attacks_of(Role::Knight) | attacks_of(Role::Bishop);
        let up_to_rooks = up_to_minors | attacks_of(Role::Rook);

        let mut covered = Bitboard::EMPTY;
        let mut covered_twice = Bitboard::EMPTY;
        for from in board.by_color(turn) {
            let reach = board.attacks_from(from);
            covered_twice |= covered & reach;
            covered |= reach;
        }

        let officers = (board.occupied() & !board.pawns() & !board.kings()).count();
        let phase = match position.fullmoves().get() {
            _ if officers <= 6 => Phase::Ending,
            ..=10 => Phase::Opening,
            _ => Phase::Middlegame,
        };
        let has_checks = !matches!(position, VariantPosition::Antichess(_));
        let mut surroundings = Self {
            board,
            turn,
            recent,
            phase,
            their_king: board.king_of(!turn).filter(|_| has_checks),
            attacked_by_cheaper: ByRole {
                pawn: Bitboard::EMPTY,
                knight: by_pawns,
                bishop: by_pawns,
                rook: up_to_minors,
                queen: up_to_rooks,
                king: up_to_rooks,
            },
            attacked: up_to_rooks | attacks_of(Role::Queen) | attacks_of(Role::King),
            covered,
            covered_twice,
            endangered: None,
        };
        surroundings.endangered = PREY.iter().rev().find_map(|&role| surroundings.endangered(role));
        surroundings
    }

    fn endangered(&self, role: Role) -> Option<Endangered> {
        let mut attacked = (self.board.by_piece(role.of(self.turn)) & self.attacked).into_iter();
        let square = attacked.find(|&square| !self.danger(role, square, self.covered).is_safe())?;
        let attackers = self.board.attacks_to(square, !self.turn, self.board.occupied());
        let lines =
            attackers.into_iter().fold(attackers, |all, from| all | attacks::between(square, from));
        Some(Endangered { role, square, lines })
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
        let Some(king) = self.their_king else { return false };
        let (reach, occupied) = self.reach_after(m);
        let uncovers = |from| {
            attacks::ray(king, from).any()
                && self.board.attacks_to(king, self.turn, occupied).without(from).any()
        };
        reach.contains(king) || m.from().is_some_and(uncovers)
    }

    #[inline]
    fn danger(&self, role: Role, square: Square, cover: Bitboard) -> Danger {
        if self.attacked_by_cheaper[role].contains(square) {
            Danger::AttackedByCheaper
        } else if !self.attacked.contains(square) {
            Danger::NotAttacked
        } else if cover.contains(square) {
            Danger::Covered
        } else {
            Danger::NotCovered
        }
    }

    /// The dearest piece that a `role` which attacks `reach` threatens to win.
    #[inline]
    fn threat(&self, role: Role, reach: Bitboard) -> Option<Role> {
        let targets = reach & self.board.by_color(!self.turn);
        PREY.into_iter().rfind(|&prey| {
            let is_worth_an_exchange = prey > role.max(Role::Bishop) || role == Role::Pawn;
            let winnable = if is_worth_an_exchange { targets } else { targets & !self.attacked };
            winnable.intersects(self.board.by_role(prey))
        })
    }

    /// For each feature, the index of the weight of the value that it has for `m`.
    #[inline]
    pub fn features(&self, m: Move, gives_check: bool) -> [usize; FEATURE_COUNT] {
        let board = self.board;
        let role = m.role();
        let to = m.to();
        let from = m.from().unwrap_or(to);
        let (reach, _) = self.reach_after(m);
        let ours = board.by_color(self.turn);
        // 0 for none, and then from the pawn to the king.
        let number = |role: Option<Role>| role.map_or(0, |role| role as usize);

        let phase = Aspect::new(self.phase as usize, 3);
        let piece = Aspect::new(role as usize - 1, 6);
        let from_our_side = |square: Square| {
            Aspect::new(self.turn.fold_wb(square, square.flip_vertical()) as usize, 64)
        };
        let captures = Aspect::flag(m.is_capture());
        let victim = Aspect::new(number(m.capture()), 7);
        let victim_up_to_queen = Aspect::new(victim.value.min(5), 6);
        // 0 for an ordinary move, 1 for castling, and otherwise the piece that a pawn becomes.
        let special = Aspect::new(number(m.promotion()).max(m.is_castle().into()), 7);

        // A piece that moves no longer covers its end, but a pawn that is pushed never did.
        let is_push = role == Role::Pawn && !m.is_capture();
        let danger = self.danger(role, to, if is_push { self.covered } else { self.covered_twice });
        let danger_at_end = Aspect::new(danger as usize, 4);
        let safe_at_end = Aspect::flag(danger.is_safe());
        let danger_at_start = Aspect::new(self.danger(role, from, self.covered) as usize, 4);

        // The other side's last move: none, quiet or a capture.
        let last = self.recent.last;
        let last_move = Aspect::new(last.map_or(0, |last| 1 + usize::from(last.is_capture())), 3);
        let distance_from_it =
            Aspect::new(last.map_or(0, |last| last.to().distance(to) as usize), 8);
        // Our last move: by another piece, by this one, or the one that this takes back.
        let same_piece = self.recent.own.filter(|own| own.to() == from);
        let again =
            Aspect::new(same_piece.map_or(0, |own| 1 + usize::from(own.from() == Some(to))), 3);

        let king = self.their_king.unwrap_or(to);
        let distance_to_king = Aspect::new(to.distance(king) as usize, 8);
        // Nearer, as near or farther.
        let approach =
            Aspect::new((to.distance(king).cmp(&from.distance(king)) as isize + 1) as usize, 3);

        let threat = Aspect::new(number(self.threat(role, reach)), 6);
        let defended = (reach & ours & self.attacked).without(from);
        let defends = Aspect::flag(defended.any());
        let defends_loose_piece = Aspect::flag((defended & !self.covered).any());
        let at_stake = self.endangered.filter(|it| it.square != from);
        let piece_at_stake = Aspect::new(number(at_stake.map(|it| it.role)), 7);
        let helps_it = Aspect::flag(
            at_stake.is_some_and(|it| it.lines.contains(to) || reach.contains(it.square)),
        );

        let mobility = |reach: Bitboard| (reach & !ours).count() as isize;
        let gain = mobility(reach) - mobility(board.attacks_from(from));
        let mobility_gain = Aspect::new((gain.clamp(-7, 8) + 7) as usize, 16);
        let file_is_open_for = |color: Color| {
            Aspect::flag((board.by_piece(color.pawn()) & to.file()).without(from).is_empty())
        };
        let open_file = file_is_open_for(self.turn).and(file_is_open_for(!self.turn));

        let features = [
            // Where the piece goes.
            phase.and(piece).and(from_our_side(to)),
            // Where it comes from.
            phase.and(piece).and(from_our_side(from)),
            // What it takes, and at what risk.
            piece.and(victim).and(danger_at_end),
            // Whether it escapes.
            piece.and(danger_at_start).and(safe_at_end),
            // Whether it answers the last move, as a recapture does.
            last_move.and(distance_from_it).and(captures),
            // Whether it checks.
            Aspect::flag(gives_check).and(danger_at_end).and(captures),
            // Whether it goes for the king.
            phase.and(piece).and(distance_to_king).and(approach),
            // What it threatens.
            danger_at_end.and(threat).and(defends_loose_piece),
            // Whether the piece has just moved.
            piece.and(phase).and(again),
            // Castling and promotion.
            special,
            // The squares that it gains.
            piece.and(phase).and(mobility_gain),
            // How well it stands.
            phase.and(piece).and(defends).and(open_file),
            // What it does about another piece that is in danger.
            piece_at_stake.and(victim_up_to_queen).and(helps_it),
        ];
        let mut earlier_weights = 0;
        let indices = features.map(|feature| {
            let index = earlier_weights + feature.value;
            earlier_weights += feature.of;
            index
        });
        assert_eq!(earlier_weights, WEIGHT_COUNT);
        indices
    }
}
