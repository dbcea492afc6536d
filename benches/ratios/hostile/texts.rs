//! The texts that are repeated, and the calls that they are sent to.

use bytes::Bytes;

use crate::harness::{
    pb::{self, Variant},
    raw::framed,
    requests::*,
};

#[rustfmt::skip]
const PGN: [&str; 40] = [
    "[", "]", "\"", "[A \"", "\"]", "[A \"] x ", "[White \"a\"]", "\\", "{", "}", "{a}", "(", ")", ";", "%", ">", "<br>", "`",
    "\n", "\n\n", " ", "1.", "9. ", "1", "...", "*", "1-0 ", "$1", "=", "!", "?? ", "-", "e4 ", "x", "N", "Ke3 ",
    "Nf3 Nf6 Ng1 Ng8 ", "(e5)", "\u{fffd}", "“",
];

/// What only a patient reading gives a meaning to.
#[rustfmt::skip]
const SHEET: [&str; 15] = [
    "|", "|---|\n", ";e4", ";a", "\"e4", "['", "Q - ", "Castles ", "e2 ", "word ", "\n\n", "2. 9. \n", "1-0\n", "{sure}",
    "e4 9 ",
];

#[rustfmt::skip]
const FEN: [&str; 16] = [
    "8/", "p", "1", " ", "w ", "KQkq", "-", "+", "[", "~", "%20", "\"", ";", "fen ", "https://", "/",
];

#[rustfmt::skip]
const MOVE: [&str; 20] = [
    "e4", "N", "x", "-", "O", "0", "1", ".", " ", "+", "!", "=", "$1", "{", "}", "(", "ep", "\u{200b}", "Кр", "♞",
];

/// Each of `fragments`, and each pair. Repeated, `ab` is the same as `ba`.
fn with_pairs(fragments: &[&str]) -> Vec<String> {
    let pairs = fragments.iter().enumerate().flat_map(|(index, first)| {
        fragments[index + 1..].iter().map(move |second| format!("{first}{second}"))
    });
    fragments.iter().map(|single| single.to_string()).chain(pairs).collect()
}

/// A place for a text in a request.
pub struct Field {
    pub name: &'static str,
    pub method: &'static str,
    pub fragments: Vec<String>,
    pub request: fn(&str) -> Bytes,
}

pub fn games(pgn: &str) -> Bytes {
    framed(&pb::ValidateGamesRequest {
        pgn: pgn.into(),
        include_variations: true,
        include_pgn: true,
        include_text: true,
        include_repairs: true,
        ..Default::default()
    })
}

pub fn mend(record: &str) -> Bytes {
    framed(&pb::MendGameRequest { records: vec![record.into()], ..Default::default() })
}

fn write(fill: impl FnOnce(&mut pb::WriteGameRequest)) -> Bytes {
    let position = Some(position(Variant::Standard, "", "e4"));
    let mut request = pb::WriteGameRequest { position, ..Default::default() };
    fill(&mut request);
    framed(&request)
}

pub fn fields() -> Vec<Field> {
    let field = |name, method, fragments: &[&str], request| Field {
        name,
        method,
        fragments: with_pairs(fragments),
        request,
    };
    let alone = |name, method, fragments: &[&str], request| Field {
        fragments: fragments.iter().map(|it| it.to_string()).collect(),
        ..field(name, method, &[], request)
    };
    vec![
        field("`pgn`", "ValidateGames", &PGN, games),
        field("`pgn`, after a move", "ValidateGames", &PGN, |text| games(&format!("1. e4 {text}"))),
        field("`pgn`, in a `FEN` tag", "ValidateGames", &FEN, |text| {
            games(&format!("[FEN \"{text}\"] *"))
        }),
        field("`records`, after an illegal move", "MendGame", &PGN, |text| {
            mend(&format!("1. e4 e5 2. Ke3 {text}"))
        }),
        alone("`records`", "MendGame", &PGN, mend),
        field("`records`, as a sheet", "MendGame", &SHEET, |text| {
            mend(&format!("1. e4 e5 2. Ke3 {text}"))
        }),
        field("`settled`", "MendGame", &MOVE, |text| {
            framed(&pb::MendGameRequest {
                records: vec!["e4".into()],
                settled: vec![text.into()],
                ..Default::default()
            })
        }),
        field("`comment`", "WriteGame", &PGN, |text| write(|it| it.comment = text.into())),
        alone("a tag", "WriteGame", &PGN, |text| {
            write(|it| it.tags.push(pb::Tag { name: "Event".into(), value: text.into() }))
        }),
        alone("`result`", "WriteGame", &PGN, |text| write(|it| it.result = text.into())),
        field("`notation`", "ValidateMove", &MOVE, |text| framed(&play(standard(""), text))),
        field("`notation`, after a square", "ValidateMove", &MOVE, |text| {
            framed(&play(standard(""), &format!("e4{text}")))
        }),
        field("`fen`", "ValidateMove", &FEN, |text| framed(&play(standard(text), "e4"))),
        alone("`notation`", "BatchValidateMoves", &MOVE, |text| {
            framed(&batch([play(standard(""), text)]))
        }),
        alone("`notation`", "StreamValidateMoves", &MOVE, |text| {
            framed(&item("", play(standard(""), text)))
        }),
        alone("`moves`", "DescribePosition", &MOVE, |text| {
            framed(&describe(pb::Position { moves: vec![text.into()], ..standard("") }, &[]))
        }),
        field("`fen`, after a board", "ValidatePosition", &FEN, |text| {
            let position = Some(standard(&format!("4k3/8/8/8/8/8/8/4K3 w {text}")));
            framed(&pb::ValidatePositionRequest { position, ..Default::default() })
        }),
        alone("`fen`", "Adjudicate", &FEN, |text| {
            framed(&pb::AdjudicateRequest { position: Some(standard(text)), ..Default::default() })
        }),
        field("`square`", "CheckColor", &MOVE, |text| framed(&color(text))),
        alone("`start`", "KnightPath", &MOVE, |text| framed(&path(text, "a1"))),
    ]
}

/// Requests whose cost is in their chess, and not in their text: a name, a method and a request.
pub fn costly_games() -> Vec<(String, &'static str, Bytes)> {
    let mut all = Vec::new();
    for (variant, name, shuffle) in [
        (Variant::Standard, "Standard", "Nf3 Nf6 Ng1 Ng8 "),
        (Variant::Atomic, "Atomic", "Nf3 Nf6 Ng1 Ng8 "),
        (Variant::Crazyhouse, "Crazyhouse", "Nf3 Nf6 Ng1 Ng8 "),
        (Variant::RacingKings, "Racing Kings", "Kh3 Ka3 Kh2 Ka2 "),
    ] {
        let tagged = |moves: String| format!("[Variant \"{name}\"]\n\n{moves}");
        let longest = position(variant, "", &shuffle.repeat(5000));
        let clocks = shuffle.replace(' ', " {[%clk 1:00:00]} ").repeat(5000);
        let first_move = shuffle.split(' ').next().unwrap_or_default();
        let requests = [
            (
                "repairs",
                "ValidateGames",
                games(&(tagged(shuffle.repeat(2400)) + "Qe5 *\n\n").repeat(25)),
            ),
            ("illegal variations", "ValidateGames", {
                games(
                    &(tagged(format!("{first_move} {}", "(Qxe5)(Nf9)".repeat(9000))) + "*\n\n")
                        .repeat(10),
                )
            }),
            ("20,000 plies with clocks", "ValidateGames", games(&tagged(clocks))),
            ("nonsense", "MendGame", mend(&tagged("Qz9 Kxa1 N@e4 ".repeat(333)))),
            ("20,000 plies", "DescribePosition", {
                framed(&pb::DescribePositionRequest {
                    include_plies: true,
                    ..describe(longest.clone(), &[])
                })
            }),
            ("20,000 plies", "WriteGame", write(|it| it.position = Some(longest.clone()))),
        ];
        all.extend(
            requests.map(|(what, method, request)| (format!("{what}, {name}"), method, request)),
        );
    }
    all
}
