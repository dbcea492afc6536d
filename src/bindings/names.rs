//! Variants, sides and pieces, however a programmer spells them.

use crate::{
    api::{BadInput, shared::Cause},
    core::{rules::Rules, text::Quoted},
    pb,
};

const VARIANTS: &str = "standard, chess960, king-of-the-hill, three-check, antichess, atomic, horde, racing-kings or crazyhouse";

/// A position that has only its rules. `three-check`, `threeCheck` and `VARIANT_THREE_CHECK` are the same.
pub fn position(variant: &str) -> Result<pb::Position, BadInput> {
    let rules = Rules::from_name(&plain(variant, "variant_"))
        .ok_or_else(|| unknown("variant", variant, VARIANTS))?;
    Ok(pb::Position {
        variant: pb::Variant::from(rules.variant).into(),
        chess960: rules.chess960,
        ..Default::default()
    })
}

/// A request for a ruling on the side that is `flagged` or has `resigned`, as `field` says.
pub fn question(
    field: &str,
    side: &str,
    max_nodes: i32,
) -> Result<pb::AdjudicateRequest, BadInput> {
    let side = match &*plain(side, "side_") {
        "white" => pb::Side::White,
        "black" => pb::Side::Black,
        _ => return Err(unknown(field, side, "white or black")),
    };
    let mut question = pb::AdjudicateRequest { max_nodes, ..Default::default() };
    if field == "flagged" {
        question.set_flagged(side)
    } else {
        question.set_resigned(side)
    }
    Ok(question)
}

/// A dragged move's promotion, by its letter or its name.
pub fn piece(name: &str) -> Result<Option<pb::Piece>, BadInput> {
    Ok(Some(match &*plain(name, "piece_") {
        "" => return Ok(None),
        "p" | "pawn" => pb::Piece::Pawn,
        "n" | "knight" => pb::Piece::Knight,
        "b" | "bishop" => pb::Piece::Bishop,
        "r" | "rook" => pb::Piece::Rook,
        "q" | "queen" => pb::Piece::Queen,
        "k" | "king" => pb::Piece::King,
        _ => return Err(unknown("promotion", name, "q, r, b or n")),
    }))
}

fn plain(name: &str, prefix: &str) -> String {
    name.trim().to_ascii_lowercase().trim_start_matches(prefix).into()
}

fn unknown(field: &str, name: &str, expected: &str) -> BadInput {
    BadInput::new(
        Cause::InvalidEnum,
        field,
        format!("{} is unknown; expected {expected}", Quoted(name)),
    )
}
