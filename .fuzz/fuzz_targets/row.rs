//! Any row, even with a good checksum, is refused or holds a route that ends where its key says.

#![no_main]

use chess_arbiter::internals::{Row, RowKey, core::knight::Offset};

type Columns<'a> = (i8, i8, Option<i8>, i64, bool, Option<&'a str>);

libfuzzer_sys::fuzz_target!(|columns: Columns| {
    let (dx, dy, moves, effort, has_edges, hops) = columns;
    let edges = if has_edges { "x 0..7, y 0..7" } else { "" };
    let key = RowKey { dx: dx.into(), dy: dy.into(), edges: edges.into(), blocked: String::new() };
    let mut row =
        Row { key, moves: moves.map(i64::from), hops: hops.map(String::from), effort, checksum: 0 };
    row.checksum = row.expected_checksum();
    match row.decode().map(|solution| solution.route) {
        Some(Some(route)) => {
            assert!(route.iter().all(|hop| (hop.offset().x * hop.offset().y).abs() == 2));
            let end = route.iter().fold(Offset::ZERO, |here, hop| here + hop.offset());
            assert_eq!(
                (end.x, end.y, Some(route.len() as i64)),
                (row.key.dx, row.key.dy, row.moves)
            );
        }
        Some(None) => assert!(has_edges && hops.is_none()),
        None => {}
    }
    row.checksum ^= 1;
    assert_eq!(row.decode(), None);
});
