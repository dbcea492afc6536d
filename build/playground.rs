//! Builds the playground's files into the binary.

use std::{fmt::Write, fs, io, path::Path};

/// Returns Rust source for an array of each playground file's name and bytes. Also writes the page, with its pieces, to `out`.
pub fn files(out: &Path) -> io::Result<String> {
    let symbols = super::pieces::all().map(|(id, outline)| {
        format!("<symbol id=\"{id}\" viewBox=\"0 0 24 24\">{outline}</symbol>")
    });
    let credit = "<!-- Material Design Icons, by Pictogrammers; Apache-2.0 -->";
    // In the page itself, they are never fetched, and so never late or missing.
    let sprite = format!("{credit}<svg hidden>{}</svg>", symbols.concat());
    let page = fs::read_to_string("web/index.html")?;
    fs::write(
        out.join("index.html"),
        page.replace("<!-- The build puts the pieces here. -->", &sprite),
    )?;

    // No absolute path is written, since checkouts that share a target directory share this code.
    let mut files = Vec::new();
    for entry in fs::read_dir("web")? {
        files.push(match entry?.file_name() {
            name if name == "types.d.ts" => continue,
            name if name == "index.html" => ("OUT_DIR", "/", name),
            name => ("CARGO_MANIFEST_DIR", "/web/", name),
        });
    }
    files.sort();
    let mut code = String::from("[");
    for (root, directory, name) in files {
        let path = format!("concat!(env!({root:?}), {directory:?}, {name:?})");
        write!(code, "({name:?}, include_bytes!({path}).as_slice()),").unwrap();
    }
    Ok(code + "]")
}
