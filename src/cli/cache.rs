//! `arbiter cache`

use std::path::PathBuf;

use clap::{Args, Subcommand};

use super::printout::{Failure, Printout};
use crate::{
    cache::{Fault, admin},
    core::text::counted,
    server::Config,
};

/// Look into the cache file or empty it. Safe beside a running server
#[derive(Args)]
#[command(after_help = "Example:\n  arbiter cache stats --cache /var/lib/arbiter/arbiter.db")]
pub struct Command {
    #[command(subcommand)]
    action: Action,
    /// The SQLite file that keeps knight paths
    #[arg(long, global = true, env = "ARBITER_CACHE", value_name = "PATH", default_value = Config::DEFAULT_CACHE)]
    cache: PathBuf,
}

#[derive(Clone, Copy, Subcommand)]
enum Action {
    /// Count the rows and bytes
    Stats,
    /// Check the file and every row; exit 1 if any is damaged
    Verify,
    /// Remove every row and give the space back
    Clear,
}

impl Command {
    pub(super) fn run(self) -> Result<Printout, Failure> {
        let path = &self.cache;
        if let Err(error) = path.metadata() {
            return Err(Failure::bad_input(format!("no cache file at {path:?}: {error}")));
        }
        self.act().map_err(|fault| {
            let message = format!("cache file {path:?}: {fault}");
            match fault {
                Fault::Damaged(_) => {
                    Failure::failed(format!("{message}; run `arbiter cache clear`"))
                }
                Fault::Foreign | Fault::Newer(_) => Failure::bad_input(message),
                _ => Failure::failed(message),
            }
        })
    }

    fn act(&self) -> Result<Printout, Fault> {
        let (text, is_yes) = match self.action {
            Action::Stats => {
                let admin::Stats { version, rows, shapes, unreachable, bytes } =
                    admin::stats(&self.cache)?;
                let exact = rows - shapes;
                let text = format!(
                    "format:   {version}\nrows:     {rows}\nshapes:   {shapes}\n\
                     exact:    {exact}\nno route: {unreachable}\nbytes:    {bytes}\n"
                );
                (text, true)
            }
            Action::Verify => {
                let admin::Verification { rows, bad_rows } = admin::verify(&self.cache)?;
                let rows = counted(rows, "row");
                match bad_rows {
                    0 => (format!("ok: {rows}\n"), true),
                    _ => (
                        format!(
                            "damaged: {bad_rows} of {rows}; a server replaces each when asked for it\n"
                        ),
                        false,
                    ),
                }
            }
            Action::Clear => {
                admin::clear(&self.cache)?;
                ("cleared\n".into(), true)
            }
        };
        Ok(Printout::new(text, is_yes))
    }
}
