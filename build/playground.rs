//! Builds the playground's files into the binary.

use std::{fmt::Write, fs, io, path::Path};

use icondata_mdi::{
    MdiChessBishop, MdiChessKing, MdiChessKnight, MdiChessPawn, MdiChessQueen, MdiChessRook,
};

/// An array of each file's name and bytes.
pub fn files(out: &Path) -> io::Result<String> {
    let pieces = [
        ("pawn", MdiChessPawn),
        ("knight", MdiChessKnight),
        ("bishop", MdiChessBishop),
        ("rook", MdiChessRook),
        ("queen", MdiChessQueen),
        ("king", MdiChessKing),
    ];
    let symbols = pieces.map(|(id, icon)| {
        format!("<symbol id=\"{id}\" viewBox=\"0 0 24 24\">{}</symbol>", icon.data)
    });
    let credit = "<!-- Material Design Icons, by Pictogrammers; Apache-2.0 -->";
    let sprite = out.join("pieces.svg");
    fs::write(
        &sprite,
        format!("<svg xmlns=\"http://www.w3.org/2000/svg\">{credit}{}</svg>", symbols.concat()),
    )?;

    let mut paths = vec![sprite];
    for entry in fs::read_dir("web")? {
        paths.push(entry?.path().canonicalize()?);
    }
    paths.sort();
    let mut code = String::from("[");
    for path in paths {
        let name = path.file_name().unwrap_or_default();
        write!(code, "({name:?}, include_bytes!({path:?}).as_slice()),").unwrap();
    }
    Ok(code + "]")
}
