//! Boards for people to look at, drawn from the messages of a reply.

mod drawing;
mod svg;
mod text;

pub use self::{
    drawing::{Cell, Drawing, Mark, UNPAINTED},
    svg::svg,
    text::{board, cells, side, square},
};
