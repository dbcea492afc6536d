//! Builds the playground's files into the binary.

use std::{fmt::Write, fs, io, path::Path};

use icondata_mdi::{
    MdiChessBishop, MdiChessKing, MdiChessKnight, MdiChessPawn, MdiChessQueen, MdiChessRook,
};

/// Returns Rust source for an array of each playground file's name and bytes. Also writes `pieces.svg` to `out`.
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

    // No absolute path is written, since checkouts that share a target directory share this code.
    let mut files = vec![("OUT_DIR", "/", "pieces.svg".into())];
    for entry in fs::read_dir("web")? {
        files.push(("CARGO_MANIFEST_DIR", "/web/", entry?.file_name()));
    }
    files.sort();
    let mut code = String::from("[");
    for (root, directory, name) in files {
        let path = format!("concat!(env!({root:?}), {directory:?}, {name:?})");
        write!(code, "({name:?}, include_bytes!({path}).as_slice()),").unwrap();
    }
    Ok(code + "]")
}
