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
    let mut names = names_under("")?;
    names.sort();
    let mut code = String::from("[");
    for name in names {
        let (root, directory) = match name.as_str() {
            "index.html" => ("OUT_DIR", "/"),
            _ => ("CARGO_MANIFEST_DIR", "/web/"),
        };
        let path = format!("concat!(env!({root:?}), {directory:?}, {name:?})");
        write!(code, "({name:?}, include_bytes!({path}).as_slice()),").unwrap();
    }
    Ok(code + "]")
}

/// Returns the path from `web` of each file to serve under `folder`, which is empty or ends in a slash.
fn names_under(folder: &str) -> io::Result<Vec<String>> {
    let mut names = Vec::new();
    for entry in fs::read_dir(format!("web/{folder}"))? {
        let entry = entry?;
        let name = format!("{folder}{}", entry.file_name().to_string_lossy());
        if entry.file_type()?.is_dir() {
            names.extend(names_under(&format!("{name}/"))?);
        } else if !name.ends_with(".d.ts") {
            names.push(name);
        }
    }
    Ok(names)
}
