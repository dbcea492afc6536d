//! The names that `--allow` takes, and the advice that gives them.

use std::collections::BTreeSet;

use crate::{
    core::{
        record::{Finding, FindingKind, Severity},
        text::listed,
    },
    pb,
};

/// Reads `move-number`, or the name that `--json` gives it.
pub fn kind(given: &str) -> Result<FindingKind, String> {
    let known = FindingKind::ALL.into_iter().find(|&kind| name(kind) == plain(given));
    known.ok_or_else(|| {
        let allowable = FindingKind::ALL.into_iter().filter(|&it| it != FindingKind::IllegalMove);
        format!("expected {}", listed(Vec::from_iter(allowable.map(name)), "or"))
    })
}

fn name(kind: FindingKind) -> String {
    plain(pb::FindingKind::from(kind).as_str_name())
}

fn plain(name: &str) -> String {
    name.trim().to_lowercase().replace('_', "-").replace("finding-kind-", "")
}

/// The kinds of the errors so far that `--allow` would accept.
#[derive(Default)]
pub struct Allowable(BTreeSet<FindingKind>);

impl Allowable {
    pub fn among<'f>(findings: impl IntoIterator<Item = &'f Finding>) -> Self {
        let damage = findings.into_iter().filter(|finding| finding.severity() == Severity::Damage);
        Self(damage.map(|finding| finding.flaw.kind()).collect())
    }

    pub fn add(&mut self, more: Self) {
        self.0.extend(more.0);
    }

    pub fn advice(&self) -> Option<String> {
        let names = Vec::from_iter(self.0.iter().copied().map(name)).join(",");
        (!self.0.is_empty())
            .then(|| format!("to accept a record that disagrees with itself, give --allow {names}"))
    }
}
