//! A position as a picture.

use super::text;
use crate::{core::square::Square, pb};

/// The outlines of a pawn, knight, bishop, rook, queen and king, each within a square of `SIDE` units.
const PIECES: [&str; 6] = include!(concat!(env!("OUT_DIR"), "/pieces.rs"));
const SIDE: i32 = 24;
/// The room for the names of the files and ranks.
const MARGIN: i32 = 10;

/// The board from White's side, with the last move's squares and a checked king marked, and any pockets beside it.
pub fn svg(state: &pb::PositionState, last: Option<&pb::Move>) -> String {
    let mut shapes = String::new();
    for (file, rank) in (1..=8).flat_map(|file| (1..=8).map(move |rank| (file, rank))) {
        let square = Square::new(file, rank);
        shapes += &tile(square, "square", if square.is_light() { "#ece8d6" } else { "#8fac9a" });
    }
    for square in last.iter().flat_map(|m| [&m.start, &m.end]).filter_map(|it| text::square(it)) {
        shapes += &tile(square, "last-move", "#e3d264");
    }
    for placed in &state.pieces {
        let Some(square) = text::square(&placed.square) else { continue };
        if state.check() && placed.piece() == pb::Piece::King && placed.side == state.turn {
            shapes += &tile(square, "check", "#e5736a");
        }
        shapes += &piece(square, placed.piece(), placed.side());
    }
    for held in &state.pockets {
        // They stand in a ninth and a tenth file, with the pawns nearest to their owner.
        let square = match held.side() {
            pb::Side::White => Square::new(9, held.piece),
            _ => Square::new(10, 9 - held.piece),
        };
        let (x, y) = corner(square);
        shapes += &piece(square, held.piece(), held.side());
        shapes += &label(x + SIDE - 3, y + 7, &held.count.to_string());
    }
    for (line, name) in (1..=8).zip('a'..='h') {
        let (x, y) = corner(Square::new(line, line));
        shapes += &label(x + SIDE / 2, 8 * SIDE + MARGIN - 2, &name.to_string());
        shapes += &label(MARGIN / 2, y + SIDE / 2 + 2, &line.to_string());
    }
    let width = MARGIN + SIDE * if state.pockets.is_empty() { 8 } else { 10 };
    let height = MARGIN + SIDE * 8;
    format!(
        r##"<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 {width} {height}" width="{}" height="{}" role="img" font-family="sans-serif" font-size="7" text-anchor="middle"><title>{}</title><!-- Material Design Icons, by Pictogrammers; Apache-2.0 -->{shapes}</svg>"##,
        2 * width,
        2 * height,
        state.fen,
    )
}

fn corner(square: Square) -> (i32, i32) {
    (MARGIN + (square.file - 1) * SIDE, (8 - square.rank) * SIDE)
}

fn tile(square: Square, class: &str, colour: &str) -> String {
    let (x, y) = corner(square);
    format!(
        r#"<rect class="{class} {square}" x="{x}" y="{y}" width="{SIDE}" height="{SIDE}" fill="{colour}"/>"#
    )
}

fn piece(square: Square, piece: pb::Piece, side: pb::Side) -> String {
    let (x, y) = corner(square);
    let (fill, stroke) = if side == pb::Side::White { ("#fff", "#222") } else { ("#222", "#ddd") };
    let outline = PIECES[piece as usize - 1];
    format!(
        r#"<g transform="translate({x} {y})" fill="{fill}" stroke="{stroke}" stroke-width="1.2" stroke-linejoin="round" paint-order="stroke">{outline}</g>"#
    )
}

fn label(x: i32, y: i32, text: &str) -> String {
    format!(r##"<text x="{x}" y="{y}" fill="#888">{text}</text>"##)
}
