//! A knight's shortest path, in two levels so that equivalent queries share one answer.
//!
//! A [`Query`] is first reduced to its shape, a [`Problem`] on the empty plane. If no symmetric
//! image of that route fits the real board, the query is reduced to the exact problem, with edges
//! and obstacles. Both are solved in canonical form and mapped back, so the path does not depend on
//! which equivalent query was cached first. `docs/path-cache.md` has the argument.

mod edges;
mod grid;
mod hop;
mod plane;
mod problem;
mod query;
mod search;
mod solution;
mod view;

pub use edges::Edges;
pub use hop::{Hop, Offset};
pub use problem::Problem;
pub use query::Query;
pub use solution::Solution;
